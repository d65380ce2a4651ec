// The shapes that pass between the page and the engine. `src/game/input.rs` and `src/game/view/`
// define them, and say what each field means. Lengths are in cells.

/** @typedef {[row: number, column: number]} Cell */
/** @typedef {"N" | "E" | "S" | "W"} Side */
/** @typedef {[row: number, column: number, side: Side]} Gate */
/** @typedef {{ x: number, y: number }} Point */

/**
 * The view gives each button one of these, and the page sends it back as it is.
 * @typedef {string | object} Command
 */

/** @typedef {{ arrow: Side } | "back" | "restart" | "ask" | "enter"} Keystroke */
/** @typedef {"copied" | "not_copied" | "saved" | "not_saved"} Outcome */

/**
 * @typedef {"tick"
 *   | "release"
 *   | { press: { at: Point } }
 *   | { drag: { through: Point[] } }
 *   | { key: { key: Keystroke } }
 *   | { command: { command: Command } }
 *   | { link: { text: string } }
 *   | { stored: { saved: string } }
 *   | { watching: { is_watched: boolean } }
 *   | { motion: { is_reduced: boolean } }
 *   | { outcome: { outcome: Outcome } }
 *   | { begin: { tester: string, nickname: string } }
 *   | { kept: { report: string } }
 *   | { comment: { text: string } }
 *   | { writing: { is_writing: boolean } }
 *   | "sending"
 *   | "next_tester"} Input
 */

/** @typedef {(input: Input) => void} Send */
/** @typedef {(command: Command) => void} Run */

/**
 * @typedef {{ type: "sound", name: "step" | "refusal" | "seal" | "bell" }
 *   | { type: "save", progress: string }
 *   | { type: "set_aside" }
 *   | { type: "share", text: string, fragment: string }
 *   | { type: "focus_garden" }
 *   | ReportEffect} Effect
 */

/**
 * @typedef {{ type: "report", tester: string, text: string, is_empty: boolean }
 *   | { type: "set_report_aside" }
 *   | { type: "forget_report" }} ReportEffect
 */

/** @typedef {"by_hand" | "served"} Delivery */

/** @typedef {{ view: View, effects: Effect[] }} Reply */

/**
 * @typedef {object} View
 * @property {"garden" | "list" | "scroll" | "practice"} screen
 * @property {Button[]} menu
 * @property {string} status
 * @property {boolean} is_warning
 * @property {string | null} trouble
 * @property {Button[]} offers
 * @property {Garden | null} garden
 * @property {WorldList | null} list
 * @property {Scroll | null} scroll
 * @property {PlayTest | null} play_test
 * @property {string | null} link
 * @property {number | null} wake_in
 */

/**
 * @typedef {object} PlayTest
 * @property {boolean} has_begun
 * @property {number} longest_nickname
 * @property {{ subject: number[], name: string, text: string, longest: number } | null} comment
 * @property {boolean} is_full
 */

/**
 * @typedef {object} Garden
 * @property {string} place
 * @property {string} name
 * @property {{ turns: number, par: number, tip: string } | null} score
 * @property {string} intro
 * @property {string[]} rules
 * @property {string} phase
 * @property {Board} board
 * @property {Marks} marks
 * @property {"vermilion" | "grey" | null} seal
 * @property {Chart | null} chart
 * @property {PoemCard | null} card
 * @property {Poem | null} motto
 * @property {Button[][]} buttons
 * @property {Button[]} assists
 * @property {Pip[]} pips
 */

/**
 * @typedef {object} Board
 * @property {number | null} layout
 * @property {number} rows
 * @property {number} columns
 * @property {[red: number, green: number, blue: number]} sand
 * @property {Gate | null} gate
 * @property {Gate | null} side_gate
 * @property {Cell | null} end
 * @property {Lane[]} lanes
 * @property {Cell[]} ripples
 * @property {Cell[]} finished
 * @property {Cell[]} dark
 * @property {number} tone
 */

/** @typedef {{ first: Cell, last: Cell, is_across: boolean, is_block: boolean }} Lane */

/**
 * @typedef {object} Marks
 * @property {boolean} is_raking
 * @property {Cell[]} walk
 * @property {Point | null} monk
 * @property {Rake | null} rake
 * @property {Point | null} guide
 * @property {{ count: number, finger: [Point, Point] | null } | null} beckoning
 * @property {Cell[]} pointed
 * @property {Cell[]} fouled
 * @property {[Point, Point] | null} sketch
 * @property {Cell | null} way_back
 * @property {Cell[]} cut_off
 * @property {Point[][]} preview
 * @property {string[]} cells
 * @property {string} whereabouts
 */

/**
 * @typedef {object} Rake
 * @property {{ bar: [Point, Point], handle: [Point, Point] }} pose
 * @property {number} pace
 * @property {boolean} is_turning
 * @property {number} cell
 */

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {boolean} is_costly
 * @property {string} tip
 * @property {Command} command
 * @property {boolean} is_enabled
 * @property {boolean} is_primary
 * @property {boolean | null} is_pressed
 */

/** @typedef {{ turns: number, height: number, is_yours: boolean, tip: string }} Bar */
/** @typedef {{ bars: Bar[], label: string }} Chart */

/**
 * @typedef {object} Poem
 * @property {string} translation
 * @property {string} japanese
 * @property {string} poet
 * @property {string} source
 * @property {string} credit
 */

/** @typedef {{ poem: Poem, is_fading: boolean, tap: Command, hold: Command }} PoemCard */
/** @typedef {{ name: string, mark: string, tip: string, is_current: boolean, command: Command }} Pip */

/**
 * @typedef {object} WorldRow
 * @property {string} name
 * @property {boolean} is_open
 * @property {string} note
 * @property {Pip[]} main
 * @property {Pip[]} extras
 * @property {Button | null} fold
 */

/** @typedef {{ title: string, worlds: WorldRow[], elsewhere: Button[], tools: Button[] }} WorldList */
/** @typedef {{ count: string, poems: { poem: Poem, garden: Button }[] }} Scroll */

export {};
