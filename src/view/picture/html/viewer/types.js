// What the viewer is given, and what it makes of that. `viewer_json.rs` writes the data.

/**
 * @typedef {object} TreeData
 * @property {NodeData[]} nodes The root first, and each node after its parent.
 * @property {string[][]} levels The words beside each level.
 * @property {string[]} outcome What the search found, or on a worksheet what to do.
 * @property {string[]} smallPrint What was searched, and how.
 * @property {string} legend The HTML of the legend's entries.
 * @property {StepData[]} steps
 * @property {boolean} canCut Whether the search is one that prunes.
 * @property {boolean} startsOpen Whether every node is wanted at once, as on a worksheet.
 */

/**
 * @typedef {object} NodeData
 * @property {number | null} parent
 * @property {string} move The name of the move that leads here.
 * @property {string} title What the node is called.
 * @property {string} description Its title and all that the search says of it.
 * @property {string} mover Who moves at it.
 * @property {string} styles The card's classes.
 * @property {Line[]} headings
 * @property {string} [board] As SVG.
 * @property {string} value
 * @property {Line[]} asides
 * @property {string} branchStyles The classes of the line from its parent.
 * @property {boolean} isCut Whether a cut was made on that line.
 * @property {boolean} isBest Whether it is on the best line.
 * @property {number} moves How many lead on from it in the search, whether or not the data holds them.
 */

/** @typedef {[styles: string, text: string]} Line */

/**
 * @typedef {object} StepData
 * @property {number} node
 * @property {"enter" | "stay" | "cut" | "settle"} kind
 * @property {string} text
 * @property {string[]} [tag] What the node shows from now on, until it has its value: alpha and beta.
 */

/**
 * @typedef {object} Options
 * @property {(open: string[][]) => Promise<TreeData | undefined>} [load]
 *   Gives the same tree again, with the children of the nodes that these moves lead to.
 * @property {(path: string[]) => void} [onSelect] Is told of the node that was clicked, or reached by a key.
 * @property {EventTarget} [keyTarget] Where the keys are heard, if not in the viewer's own element.
 */

/**
 * @typedef {object} Card A node in the viewer.
 * @property {NodeData} node
 * @property {Card | undefined} parent
 * @property {Card[]} children
 * @property {string[]} path The moves from the root.
 * @property {boolean} isOpen
 * @property {number[]} steps The numbers of the steps at it.
 */

export {};
