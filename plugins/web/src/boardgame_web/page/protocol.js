// @ts-check
// What the server sends, as types that every checked script can name. No page loads this file.

/**
 * A thing of boardgame.scene. A field that has its default is left out.
 * @typedef {{seat?: number, move?: string, pick?: string, tint?: string}} AnyThing
 * @typedef {[number, number]} Point
 * @typedef {AnyThing & (
 *   | {kind: "text", text: string, style?: "strong" | "faint"}
 *   | {kind: "button", text: string, confirms?: boolean}
 *   | {kind: "die", face: number | null, count?: number, small?: boolean, key?: string | number,
 *       marked?: boolean, picked?: boolean}
 *   | {kind: "card", text: string | null, small?: boolean, title?: string, icon?: string,
 *       image?: string, key?: string | number, count?: number, rotate?: number, banknote?: boolean,
 *       marked?: boolean, picked?: boolean}
 *   | PieceThing
 *   | {kind: "tower", things: PieceThing[]}
 *   | {kind: "stack", things: PieceThing[], towards?: "up" | "down" | "left" | "right"}
 *   | {kind: "hand", things: Thing[]}
 *   | {kind: "row", things: Thing[], even?: boolean}
 *   | {kind: "column", things: Thing[]}
 *   | {kind: "panel", text: string, things?: Thing[]}
 *   | {kind: "sheet", rows: SheetRow[], header?: Thing[]}
 *   | {kind: "grid", columns: number, rows: number, things: Square[]}
 *   | {kind: "map", width: number, height: number, things: (MapSpot | MapLink)[], image?: string,
 *       origin?: Point}
 * )} Thing
 * @typedef {AnyThing & {kind: "piece", label?: string, icon?: string, image?: string,
 *   key?: string | number, via?: Point[], came_from?: Point,
 *   bare?: boolean, rotate?: number}} PieceThing
 * @typedef {AnyThing & {kind: "row", things: Thing[]}} SheetRow
 * @typedef {AnyThing & {column: number, row: number, things?: Thing[], width?: number,
 *   height?: number, mark?: string, ends?: string[], ghost?: Thing}} Square
 * @typedef {AnyThing & {kind: "spot", x: number, y: number, things?: Thing[], shape?: string,
 *   size?: number | Point, label?: string, image?: string, rotate?: number, ghost?: Thing}} MapSpot
 * @typedef {AnyThing & {kind: "link", start: Point, end: Point, label?: string}} MapLink
 *
 * @typedef {{name: string, kind: string, colour: string}} Seat
 * @typedef {Seat & {letter: string, status: string, active: boolean, left: boolean,
 *   team: number | null}} Player
 * @typedef {{move: string, label: string, effect: string | null, text: string,
 *   tentative: boolean}} Move
 * @typedef {{verb: string, words: string[], fewest: number, most: number}} Some
 * @typedef {{move: string, button: boolean, secret: boolean}} SoleMove
 * @typedef {{text: string, seat: number | null, public: boolean, pause: Position | null}} News
 * @typedef {{seat: number, rank: number | null, score: string[], won: number, note: string}} Place
 * @typedef {{verdict: string, labels: string[], places: Place[], note: string,
 *   reason: string}} Result
 * @typedef {{seat: number | null, played: number, players: Player[], scene: Thing, moves: Move[],
 *   some: Some | null, prompt: string, prompts: Record<string, string>, undoable: number,
 *   sole: SoleMove | null, words: Record<string, string>, sealed: Move | null, events: News[], heard: number,
 *   result: Result | null}} Position
 *
 * @typedef {{running: boolean, away: Record<number, number>, turn: Record<number, number>,
 *   covered: number[]}} Clocks
 * @typedef {{type: "position", position: Position, live: boolean, clocks: Clocks,
 *   score?: string}} PositionMessage
 * @typedef {Seat & {here: boolean}} TableSeat
 * @typedef {{team: number | null, seats: number[], open_seat: number | null, is_default: boolean,
 *   colours: string[]}} Side
 * @typedef {{label: string, meaning: string, shown: string}} SettingChange
 * @typedef {{type: "table", game: string, changes: SettingChange[], turn_seconds: number,
 *   match: number, begun: boolean, first: number, host: number | null, you: number | null,
 *   link: string, sides: Side[], seats: TableSeat[], wants_rematch: number[],
 *   away: string, pace: string, bot_seconds: number, hints: string,
 *   joining: string[], you_join: boolean, score: string,
 *   requests: {request: number, seat: number}[], stand_in: boolean, deleters: number[],
 *   clocks: Clocks | null}} TableMessage
 * @typedef {{type: "description", played: number, move: string, text: string}} DescriptionMessage
 * @typedef {{type: "closed", text: string, status: number}} ClosedMessage
 * @typedef {{type: "link", link: string, qr: string[], minutes: number}} LinkMessage
 * @typedef {{type: "result", match: number, position: Position}} ResultMessage
 * @typedef {{move: string, label: string, text: string, worth: string}} Advice
 * @typedef {{type: "hint", heading: string, moves: Advice[]}} HintMessage
 * @typedef {PositionMessage | TableMessage | ClosedMessage | DescriptionMessage
 *   | LinkMessage | ResultMessage | HintMessage
 *   | {type: "seated", token: string} | {type: "notice" | "refused" | "why" | "leaving", text: string}
 *   | {type: "pong"}} ServerMessage
 * @typedef {(message: object) => boolean} Send It says whether the message could go.
 *
 * What the routes of a review give.
 * @typedef {{step: number, seat: number, text: string, move: string, better: string,
 *   is_pause: boolean}} ReviewMoment
 * @typedef {{players: Player[], findings: string[], measure: string, chances: number[][],
 *   shown: string[][], axis: [number, string][], table: string[][], turning_points: ReviewMoment[],
 *   mistakes: ReviewMoment[], notes: string[]}} Commentary
 * @typedef {{done?: number, review?: Commentary, refusal?: string}} ReviewAnswer
 * @typedef {{position?: Position, steps?: number, refusal?: string}} StepAnswer
 *
 * What /lobby says of a game.
 * @typedef {{name: string, label: string, about: string}} MenuOption
 * @typedef {{key: string, label: string, meaning: string, needs: string, value: string,
 *   typed: string, choices: MenuOption[]}} SettingOffer
 * @typedef {{name: string, title: string, summary: string, players: [number, number],
 *   who_starts: string, rules: string, bots: string[], levels: MenuOption[],
 *   presets: (MenuOption & {values: Record<string, string>})[], settings: SettingOffer[],
 *   house_rules: SettingOffer[]}} GameOffer
 */
