// @ts-check
// What the server sends, as types that every checked script can name. No page loads this file.

/**
 * A thing of boardgame.scene. A field that has its default is left out.
 * @typedef {{seat?: number, move?: string} & (
 *   | {kind: "text", text: string, style?: "strong" | "faint"}
 *   | {kind: "button", text: string}
 *   | {kind: "die", face: number | null, count?: number, small?: boolean}
 *   | {kind: "card", text: string | null, small?: boolean}
 *   | {kind: "piece", label?: string}
 *   | {kind: "tower", things: Thing[]}
 *   | {kind: "row", things: Thing[]}
 *   | {kind: "column", things: Thing[]}
 *   | {kind: "panel", text: string, things?: Thing[]}
 *   | {kind: "grid", columns: number, rows: number, things: Square[]}
 * )} Thing
 * @typedef {{seat?: number, move?: string, column: number, row: number, things?: Thing[],
 *   width?: number, height?: number, mark?: string, ends?: string[]}} Square
 *
 * @typedef {{name: string, kind: string, colour: string}} Seat
 * @typedef {Seat & {letter: string, status: string, active: boolean, left: boolean}} Player
 * @typedef {{move: string, label: string, effect: string}} Move
 * @typedef {{text: string, seat: number | null, public: boolean, pause: Position | null}} News
 * @typedef {{seat: number, rank: number, score: string[], won: number}} Place
 * @typedef {{verdict: string, labels: string[], places: Place[]}} Result
 * @typedef {{seat: number | null, played: number, players: Player[], scene: Thing, moves: Move[],
 *   sealed: Move | null, events: News[], heard: number, result: Result | null}} Position
 *
 * @typedef {{running: boolean, away: Record<number, number>, turn: Record<number, number>}} Clocks
 * @typedef {{type: "position", position: Position, live: boolean, clocks: Clocks}} PositionMessage
 * @typedef {{type: "table", game: string, changes: Record<string, string>, turn_seconds: number,
 *   match: number, begun: boolean, first: number, host: number | null, you: number | null,
 *   link: string, colours: string[], seats: (Seat & {here: boolean})[], wants_rematch: number[],
 *   clocks: Clocks | null}} TableMessage
 * @typedef {{type: "closed", text: string, status: number}} ClosedMessage
 * @typedef {PositionMessage | TableMessage | ClosedMessage | {type: "seated", token: string}
 *   | {type: "notice" | "refused", text: string} | {type: "pong"}} ServerMessage
 */
