// @ts-check
// What the workbench's socket sends, as types. No page loads this file.

/**
 * @typedef {{title: string, players: [number, number], rules: string, bots: string[]}} BenchGame
 * `trees` are the state, a spectator's view and each seat's; `fresh` counts the step's events.
 * @typedef {{game: BenchGame | null, position: Position | null, fresh: number, names: string[],
 *   at: number, total: number, steps: {number: number, seat: number, move: string | null}[],
 *   next_rolls: number[], moves: {seat: number, moves: string[]}[],
 *   waiting: {file: string, line: number, code: string}[],
 *   events: {text: string, seats: number[] | null}[], trees: unknown[], before: unknown[] | null}} Inspection
 * While the game cannot be loaded or set up, there is a problem and no inspection.
 * @typedef {{type: "bench", loads: number, problem: string} & (Inspection | {names: undefined})} BenchMessage
 * @typedef {BenchMessage | {type: "test", source: string}} WorkbenchMessage
 */
