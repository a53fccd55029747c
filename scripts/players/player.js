// A starter player. Write chooseMove, and then run:
//
//     plywise examine --game classic -- node player.js

// @ts-check
"use strict";

/**
 * Returns [row, column], counted from 0, where `side` should play.
 * The game is never over. To debug, use console.error.
 *
 * @param {string[][]} board board[row][column] is "X", "O" or "." for an empty cell.
 * @param {string} side "X" or "O".
 * @returns {[number, number]}
 */
function chooseMove(board, side) {
  // This takes the first empty cell. Put your search in its place.
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < board[row].length; column++) {
      if (board[row][column] === ".") {
        return [row, column];
      }
    }
  }
  throw new Error("the board is full");
}

/**
 * Answers each line such as "XO./.X./... O" with a cell such as "c3".
 *
 * @returns {Promise<void>}
 */
async function main() {
  const readline = await import("node:readline");
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const [rows, side] = line.split(" ");
    const board = rows.split("/").map((cells) => cells.split(""));
    const [row, column] = chooseMove(board, side);
    console.log(`${"abcdefgh"[column]}${row + 1}`);
  }
}

main();
