// Hexapawn. Edit the first half into your own game. Under Java 8, compile it and use `java Rules`.
//
//     plywise verify rules java Rules.java
//     plywise -c "new rules java Rules.java"

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

public class Rules {
    static final String TEXT = "Hexapawn. A pawn steps forward to an empty square, or captures one step diagonally. "
            + "A side wins when it reaches the far row, or leaves the other side no move.";
    static final String START = "OOO/.../XXX:X";

    /** A position. It is never changed: `result` makes a new one. */
    static final class State {
        final String[] rows;
        /** X moves first. */
        final char turn;

        State(String[] rows, char turn) {
            this.rows = rows;
            this.turn = turn;
        }

        /** The whole position on one line. Two positions are the same if this is. */
        String notation() {
            return String.join("/", rows) + ":" + turn;
        }

        static State parse(String notation) {
            if (!notation.matches("[XO.]{3}(/[XO.]{3}){2}:[XO]")) {
                throw new IllegalArgumentException("Write a position such as " + START);
            }
            String[] parts = notation.split(":");
            return new State(parts[0].split("/"), parts[1].charAt(0));
        }

        List<String> actions() {
            List<String> moves = new ArrayList<>();
            char enemy = turn == 'X' ? 'O' : 'X';
            for (int row = 0; row < rows.length; row++) {
                int ahead = turn == 'X' ? row - 1 : row + 1;
                for (int column = 0; column < rows[row].length(); column++) {
                    for (int target = column - 1; target <= column + 1; target++) {
                        if (at(row, column) == turn && at(ahead, target) == (target == column ? '.' : enemy)) {
                            moves.add(square(row, column) + square(ahead, target));
                        }
                    }
                }
            }
            return moves;
        }

        State result(String action) {
            State next = new State(rows.clone(), turn == 'X' ? 'O' : 'X');
            next.put(action.substring(0, 2), '.');
            next.put(action.substring(2), turn);
            return next;
        }

        boolean terminal() {
            return rows[0].contains("X") || rows[rows.length - 1].contains("O") || actions().isEmpty();
        }

        /** What a finished game is worth to X. */
        double utility() {
            return turn == 'O' ? 100 : -100;
        }

        /** A guess at what an unfinished one is worth to X. */
        double evaluate() {
            return String.join("", rows).chars().map(cell -> cell == 'X' ? 1 : cell == 'O' ? -1 : 0).sum();
        }

        private char at(int row, int column) {
            boolean isOnBoard = row >= 0 && row < rows.length && column >= 0 && column < rows[row].length();
            return isOnBoard ? rows[row].charAt(column) : '#';
        }

        private String square(int row, int column) {
            return "" + (char) ('a' + column) + (rows.length - row);
        }

        private void put(String square, char piece) {
            int row = rows.length - (square.charAt(1) - '0');
            char[] cells = rows[row].toCharArray();
            cells[square.charAt(0) - 'a'] = piece;
            rows[row] = new String(cells);
        }
    }

    // The rest speaks plywise's protocol, a line of JSON each way, and can stay as it is.

    public static void main(String[] arguments) throws IOException {
        BufferedReader questions = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream answers = new PrintStream(System.out, true, "UTF-8");
        System.setOut(System.err);
        for (String question; (question = questions.readLine()) != null; ) {
            answers.println(orError(Rules::answer, question));
        }
    }

    static String answer(String question) {
        String ask = field(question, "ask").get(0);
        if (ask.equals("game")) {
            return "{\"rules\":" + quoted(TEXT) + ",\"sides\":[\"X\",\"O\"],\"has_estimates\":true}";
        }
        State state = reached(question);
        if (ask.equals("position")) {
            return described(state);
        }
        if (ask.equals("after")) {
            Function<String, String> after = move -> described(state.result(move));
            return "{\"positions\":" + list(field(question, "moves"), move -> orError(after, move)) + "}";
        }
        Function<String, String> cells = row -> list(Arrays.asList(row.split("")), cell -> quoted(cell.replace(".", "")));
        return "{\"notation\":" + quoted(state.notation()) + ",\"rows\":" + list(Arrays.asList(state.rows), cells) + "}";
    }

    static State reached(String question) {
        List<String> from = field(question, "from");
        State state = State.parse(from.isEmpty() ? START : from.get(0));
        for (String move : field(question, "line")) {
            state = state.result(move);
        }
        return state;
    }

    static String described(State state) {
        String rest = state.terminal()
                ? "\"value\":" + state.utility()
                : "\"moves\":" + list(state.actions(), Rules::quoted) + ",\"estimate\":" + state.evaluate();
        return "{\"key\":" + quoted(state.notation()) + ",\"turn\":\"" + state.turn + "\"," + rest + "}";
    }

    static String orError(Function<String, String> work, String input) {
        try {
            return work.apply(input);
        } catch (RuntimeException | StackOverflowError error) {
            StringWriter trace = new StringWriter();
            error.printStackTrace(new PrintWriter(trace));
            String[] lines = trace.toString().split("\\R");
            String firstLines = Arrays.stream(lines).limit(6).collect(Collectors.joining("\n"));
            return "{\"error\":" + quoted(firstLines) + "}";
        }
    }

    static final Pattern TOKEN = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"(:?)");

    /** The text or the texts under a key. A question has no objects inside it. */
    static List<String> field(String question, String key) {
        List<String> texts = new ArrayList<>();
        boolean isWanted = false;
        for (Matcher token = TOKEN.matcher(question); token.find(); ) {
            if (!token.group(2).isEmpty()) {
                isWanted = token.group(1).equals(key);
            } else if (isWanted) {
                texts.add(token.group(1).replaceAll("\\\\(.)", "$1"));
            }
        }
        return texts;
    }

    static String list(List<String> items, Function<String, String> toJson) {
        return items.stream().map(toJson).collect(Collectors.joining(",", "[", "]"));
    }

    static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n").replace("\t", "  ") + '"';
    }
}
