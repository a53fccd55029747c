import java.util.Arrays;
import java.util.Scanner;

/**
 * A starter player. Write chooseMove, and then run:
 *
 * <pre>plywise examine --game classic -- java Player.java</pre>
 */
public class Player {
    /**
     * Returns {row, column}, counted from 0, where {@code side} should play.
     *
     * <p>board[row][column] is 'X', 'O' or '.' for an empty cell, and side is 'X' or 'O'.
     * The game is never over. To debug, use System.err.println.
     */
    static int[] chooseMove(char[][] board, char side) {
        // This takes the first empty cell. Put your search in its place.
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                if (board[row][column] == '.') {
                    return new int[] {row, column};
                }
            }
        }
        throw new IllegalArgumentException("the board is full");
    }

    /** Answers each line such as "XO./.X./... O" with a cell such as "c3". */
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNext()) {
            String[] rows = input.next().split("/");
            char[][] board = Arrays.stream(rows).map(String::toCharArray).toArray(char[][]::new);
            int[] move = chooseMove(board, input.next().charAt(0));
            System.out.println(Character.toString('a' + move[1]) + (move[0] + 1));
            System.out.flush();
        }
    }
}
