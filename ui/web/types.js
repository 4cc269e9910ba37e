/** What the server sends; ui/share/page writes it. This file is read by tsc, and never served. */

/**
 * @typedef {string | [text: string, classes: string, pathOrShare?: string | number]} Span
 * @typedef {Span[]} Cell
 * @typedef {Cell[][]} View
 * @typedef {[value: number, most: number, mark: number, tone: string]} Meter
 * @typedef {{title: string, rows: View, reference?: boolean}} Panel
 * @typedef {{title: string, rows: View, terms: View, offers: Offer[]}} Stakes
 * @typedef {{seat: string, name: string, plays: boolean}} Hello
 */

/**
 * @typedef {object} Picture
 * @property {number} revision
 * @property {string} title
 * @property {string} turn What the game calls a Turn.
 * @property {string | null} hand The command that takes a hand of dice.
 * @property {string} moment It changes with each Phase.
 * @property {boolean} over
 * @property {Cell} headline
 * @property {Cell} waiting
 * @property {Stakes} [stakes] Only in a game that has objectives or conditions of victory.
 * @property {Panel} [now]
 * @property {Panel} [things] For a board: what is on the table besides the forces.
 * @property {CardButton[]} buttons
 * @property {Offer[]} moves The actions that take the game to its next step.
 * @property {Offer[]} table The other actions that matter now, and are for no one piece.
 * @property {Side[]} sides
 * @property {Question[]} questions
 * @property {Checklist} [checklist] Only while it matters more than the forces do.
 * @property {View} log For a board.
 * @property {View} latest What the last change had to say.
 * @property {View} earlier If that was an answer, what the answers before it had to say.
 * @property {number} page The one that made that change, or 0.
 * @property {Task[]} tasks What is to be done on the table.
 * @property {Record<string, {undo: string, dice?: string}>} seats By path; a board has none.
 * @property {Record<string, Picks>} [picks] In a mission, those of the side's own forces, by path.
 * @property {string} [ready] While they are made: the command that says so, or "" once it has.
 * @property {{number: number, order: string}} [cancelled] A secret order that somebody has undone.
 */

/**
 * @typedef {{label: string, action: string, amount?: number}} CardButton
 * @typedef {{path: string, name: string, active: boolean, forces: Force[]}} Side
 * @typedef {{title: string, progress: string, lines: Cell[]}} Step
 * @typedef {{title: string, steps: Step[]}} Checklist
 * @typedef {{text: string, offers?: Offer[], since?: number}} Task `since` is the step that set it.
 */

/**
 * @typedef {object} Picks
 * @property {Cell} [balance] This and the supports are given while picks are being made.
 * @property {Support[]} [supports]
 * @property {string} [ready] As the picture has it, but for this force alone.
 * @property {Offer[]} [waiting] Afterwards, those that can be brought on.
 *
 * @typedef {object} Support
 * @property {string} name
 * @property {string} cost
 * @property {boolean} dear It costs more than is left.
 * @property {number} count How many of it have been picked.
 * @property {string} pick The command for one more.
 * @property {string} unpick
 */

/**
 * @typedef {object} Force
 * @property {string} path
 * @property {string} name
 * @property {Cell} [condition] Only a platoon has one.
 * @property {Cell[]} numbers Each has a label, a figure and any drawing. The first is its gauge.
 * @property {Meter} meter
 * @property {Piece[]} pieces
 * @property {Cell[]} others
 */

/**
 * @typedef {object} Piece
 * @property {string} path
 * @property {string} name
 * @property {Cell} condition
 * @property {number[]} [buttons] Only troops have them, as places in the picture's list.
 * @property {number[]} [idle]
 * @property {Meter} [meter]
 * @property {boolean} [unit] It begins a card.
 * @property {boolean} [leader]
 * @property {boolean} [absent]
 * @property {boolean} [gone]
 */

/**
 * @typedef {object} Question
 * @property {number} slot
 * @property {number} serial
 * @property {string} title
 * @property {string} who
 * @property {string} text
 * @property {boolean} [secret] This and the rest are given only if the side may answer it.
 * @property {Record<string, "asked" | "may">} [seats]
 * @property {View} [more]
 * @property {Pad} [pad]
 * @property {Offer[]} [answers]
 *
 * @typedef {object} Pad It takes a number, or faces, or counts in place of faces.
 * @property {string} start The words of the answer that go before what is tapped in.
 * @property {string} [label] Of the number.
 * @property {number} [least]
 * @property {number} [dice]
 * @property {number} [sides] Of the largest die.
 * @property {{label: string, most: number}[]} [counts]
 */

/**
 * @typedef {{command: string, within?: string, given: [slot: number, text: string][]}} Draft
 *
 * @typedef {object} Offer See ui/share/page/offers.h.
 * @property {string} label
 * @property {string} [note]
 * @property {string} [line]
 * @property {string} [action]
 * @property {string} [piece]
 * @property {Draft} [form]
 * @property {boolean} [on] For a marker or a setting.
 * @property {boolean} [some] Some of the unit's teams have the marker.
 */

/**
 * @typedef {object} Reply
 * @property {number} [revision]
 * @property {string} [error] Why the status was not 200.
 * @property {string} [refusal]
 * @property {string} [advice] What to do about it.
 * @property {string[]} [overrules]
 * @property {View} [said]
 * @property {View} [page]
 * @property {boolean} [secret]
 * @property {Offer[]} [offers]
 * @property {Offer[]} [choices]
 */

/**
 * @typedef {object} Slot
 * @property {number} slot
 * @property {string} label
 * @property {"number" | "faces" | "text" | "choice"} entry
 * @property {string} text
 * @property {string} shown
 * @property {boolean} needed
 * @property {boolean} ordered Its likeliest pieces come first, whoever's they are.
 * @property {number} least
 * @property {number} most
 *
 * @typedef {{text: string, label: string, note: string, force: string}} Choice
 *
 * @typedef {object} Form
 * @property {string} title
 * @property {string} help
 * @property {boolean} secret
 * @property {string} line
 * @property {boolean} ready
 * @property {Draft} form
 * @property {Slot[]} slots
 * @property {number} focus
 * @property {Choice[]} choices
 * @property {Reply} preview
 * @property {View} [was] The step of the log whose place it is to take.
 *
 * @typedef {{was: View, line: string, preview: Reply, form?: Draft}} Mendable
 */

/**
 * @typedef {object} Selected
 * @property {string} label
 * @property {View} condition
 * @property {View} explanation
 * @property {Offer[]} markers
 * @property {Field[]} numbers
 * @property {Offer[]} actions
 *
 * @typedef {{checklist: Checklist, panels: Panel[], briefing: View}} Turn
 * @typedef {{label: string, value: string, less?: string, more?: string, choices?: Offer[]}} Field
 * @typedef {{step: number, rows: View}} Entry Its step is 0 if it cannot be mended.
 * @typedef {{entries: Entry[], more: boolean}} Log
 */

export {};
