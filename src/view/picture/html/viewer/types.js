// What the viewer is given, and what it makes of that. `viewer_json.rs` writes the data.

/**
 * @typedef {object} TreeData
 * @property {NodeData[]} nodes The root first, and each node after its parent.
 * @property {string[]} levels The SVG of each level's label, drawn around the top of the level's bodies.
 * @property {number} labelsWidth
 * @property {[sibling: number, cousin: number]} gaps
 * @property {number} badgeTop How far below the top of a card's body its badge starts.
 * @property {string} setting What was searched, and how.
 * @property {string[]} outcome What the search found, or on a worksheet what to do.
 * @property {string} legend The HTML of the legend's entries.
 * @property {StepData[]} steps
 * @property {string[]} settledStyles The classes that a card may show once the search has left it.
 * @property {string[]} finalStyles The classes that it may show only when the search is over.
 */

/**
 * @typedef {object} NodeData
 * @property {number | null} parent
 * @property {string} move The name of the move that leads here.
 * @property {string} title What the node is called.
 * @property {string} description Its title and all that the search says of it.
 * @property {string} svg The card, drawn around the top middle of its body.
 * @property {string} styles The card's classes.
 * @property {string} branchStyles The classes of the line from its parent.
 * @property {string} [cutMark] The SVG of the mark on that line, drawn around the origin.
 * @property {number} reach Half of the card's width.
 * @property {number} above How far the card reaches above the top of its body.
 * @property {number} below How far it reaches below that.
 * @property {string} [more] What a folded card says of its children. Without it, it has none.
 * @property {boolean} folded Whether it starts folded.
 * @property {boolean} leads Whether it is on the line of play to keep in view.
 */

/**
 * @typedef {object} StepData
 * @property {number} node
 * @property {"enter" | "stay" | "cut" | "settle"} kind
 * @property {string} text
 * @property {string[]} [tag] What the node shows from now on, until it has its value: alpha and beta.
 */

/**
 * @typedef {object} Options
 * @property {(path: string[]) => Promise<TreeData | undefined>} [loadChildren]
 *   Gives the tree under a node whose children the data does not hold. With none, the node stays folded.
 * @property {(path: string[]) => void} [onSelect] Is told of the node that was clicked, or reached by a key.
 * @property {EventTarget} [keyTarget] Where the keys are heard, if not in the viewer's own element.
 */

/**
 * @typedef {object} Card A node in the viewer.
 * @property {NodeData} node
 * @property {Card | undefined} parent
 * @property {Card[]} children
 * @property {number} level
 * @property {boolean} folded
 * @property {boolean} loading Whether its children have been asked for, and have not yet come.
 * @property {number} offset From its parent's middle.
 * @property {number} x
 */

/** @typedef {StepData & {card: Card}} Step */

/** @typedef {{top: number, body: number, bottom: number}} Row The heights at which a level is drawn. */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

export {};
