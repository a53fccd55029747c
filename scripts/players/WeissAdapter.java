import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Runs a class TicTacToe in the style of Weiss's textbook, just as it was handed in.
 *
 * <pre>
 * plywise starter weiss &gt; Adapter.java
 * plywise examine --game classic -- java Adapter.java TicTacToe.java
 * </pre>
 *
 * <p>The class needs clearBoard(), playMove(side, row, column) and chooseMove(side), which returns
 * a Best with the fields row and column. It is compiled in memory, so no file is written.
 */
class Adapter {
    static final int HUMAN = 0;
    static final int COMPUTER = 1;

    /** For a student who did not hand in this part of the skeleton. */
    static final String USUAL_BEST =
            "final class Best { int row; int column; int val;"
                    + " Best(int v) { val = v; }"
                    + " Best(int v, int r, int c) { val = v; row = r; column = c; } }";

    /** Answers each line such as "XO./.X./... O" with a cell such as "c3". */
    public static void main(String[] args) throws Throwable {
        if (args.length != 1) {
            fail("Name the student's file: java Adapter.java TicTacToe.java");
        }
        // Both are kept for plywise. The student's code reads nothing, and prints to standard error.
        Scanner questions = new Scanner(System.in);
        PrintStream answers = System.out;
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(new BufferedOutputStream(System.err)));

        Map<String, ByteArrayOutputStream> classes = compile(Path.of(args[0]));
        // As in a real game, one copy of the class only ever plays one side, so its tables stay valid.
        Map<Character, Object> games = new HashMap<>();
        try {
            while (questions.hasNext()) {
                String[] rows = questions.next().split("/");
                char side = questions.next().charAt(0);
                if (!games.containsKey(side)) {
                    games.put(side, newGame(classes));
                }
                answers.println(chooseMove(games.get(side), rows, side));
                answers.flush();
            }
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        } finally {
            System.out.flush();
        }
    }

    static String chooseMove(Object game, String[] rows, char side)
            throws ReflectiveOperationException {
        if (rows.length != 3) {
            fail("This adapter plays 3x3: add --game classic.");
        }
        method(game, "clearBoard").invoke(game);
        Method playMove = method(game, "playMove", int.class, int.class, int.class);
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                char mark = rows[row].charAt(column);
                if (mark != '.') {
                    playMove.invoke(game, mark == side ? COMPUTER : HUMAN, row, column);
                }
            }
        }
        Object best = method(game, "chooseMove", int.class).invoke(game, COMPUTER);
        if (best == null) {
            return "null";
        }
        int row = field(best, "row");
        int column = field(best, "column");
        if (row < 0 || row > 2 || column < 0 || column > 2) {
            return "returned(" + row + "," + column + ")";
        }
        return Character.toString('a' + column) + (row + 1);
    }

    static Method method(Object game, String name, Class<?>... parameters)
            throws NoSuchMethodException {
        Method method = game.getClass().getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        return method;
    }

    static int field(Object best, String name) throws ReflectiveOperationException {
        Field field = best.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field.getInt(best);
    }

    /** Loads the classes afresh, with static fields of their own, and makes a TicTacToe. */
    static Object newGame(Map<String, ByteArrayOutputStream> classes)
            throws ReflectiveOperationException {
        ClassLoader loader =
                new ClassLoader(ClassLoader.getPlatformClassLoader()) {
                    @Override
                    protected Class<?> findClass(String name) throws ClassNotFoundException {
                        if (!classes.containsKey(name)) {
                            throw new ClassNotFoundException(name);
                        }
                        byte[] bytes = classes.get(name).toByteArray();
                        return defineClass(name, bytes, 0, bytes.length);
                    }
                };
        for (String name : classes.keySet()) {
            if (name.equals("TicTacToe") || name.endsWith(".TicTacToe")) {
                Constructor<?> constructor = loader.loadClass(name).getDeclaredConstructor();
                constructor.setAccessible(true);
                return constructor.newInstance();
            }
        }
        throw new ClassNotFoundException("The file has no class TicTacToe.");
    }

    /** The bytes of each class, by name. Other classes that the file uses are looked for beside it. */
    static Map<String, ByteArrayOutputStream> compile(Path file) throws IOException {
        String code = read(file);
        List<JavaFileObject> sources = new ArrayList<>(List.of(source(file.toUri(), code)));
        if (!Pattern.compile("(class|record)\\s+Best\\b").matcher(code).find()) {
            Path best = file.resolveSibling("Best.java");
            Matcher packageLine = Pattern.compile("(?m)^\\s*package\\s[^;]+;").matcher(code);
            String usual = (packageLine.find() ? packageLine.group() : "") + USUAL_BEST;
            sources.add(source(best.toUri(), Files.exists(best) ? read(best) : usual));
        }

        Map<String, ByteArrayOutputStream> classes = new HashMap<>();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        String folder = file.toAbsolutePath().getParent().toString();
        List<String> options = List.of("-proc:none", "-nowarn", "-Xprefer:source", "-sourcepath", folder);
        if (!compiler.getTask(null, inMemory(files, classes), null, options, null, sources).call()) {
            fail(file + " does not compile.");
        }
        return classes;
    }

    static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "");
    }

    static JavaFileObject source(URI uri, String code) {
        return new SimpleJavaFileObject(uri, JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return code;
            }

            /** A file is often renamed when it is handed in. */
            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
    }

    /** Has the compiler write into {@code classes}. */
    static JavaFileManager inMemory(
            JavaFileManager files, Map<String, ByteArrayOutputStream> classes) {
        return new ForwardingJavaFileManager<JavaFileManager>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        classes.put(name, new ByteArrayOutputStream());
                        return classes.get(name);
                    }
                };
            }
        };
    }

    static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }
}
