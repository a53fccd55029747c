import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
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
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Runs a class TicTacToe in the style of Weiss's textbook, just as it was handed in.
 *
 * <pre>
 * plywise starter weiss &gt; Adapter.java
 * plywise examine --game classic -- java Adapter.java TicTacToe.java
 * </pre>
 *
 * <p>Under Java 8, run javac Adapter.java, and then use java Adapter TicTacToe.java.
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
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(new BufferedOutputStream(System.err)));

        Map<String, ByteArrayOutputStream> classes = compile(Paths.get(args[0]));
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
        return "" + (char) ('a' + column) + (row + 1);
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
                new ClassLoader(ClassLoader.getSystemClassLoader().getParent()) {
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
        Path folder = file.toAbsolutePath().getParent();
        String code = read(file, folder);
        List<JavaFileObject> sources = new ArrayList<>();
        sources.add(source(file.toUri(), code));
        if (!Pattern.compile("(class|record)\\s+Best\\b").matcher(code).find()) {
            Path best = file.resolveSibling("Best.java");
            Matcher packageLine = Pattern.compile("(?m)^\\s*package\\s[^;]+;").matcher(code);
            String usual = (packageLine.find() ? packageLine.group() : "") + USUAL_BEST;
            sources.add(source(best.toUri(), Files.exists(best) ? read(best, folder) : usual));
        }

        Map<String, ByteArrayOutputStream> classes = new HashMap<>();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            fail("The adapter needs a JDK, and this Java has no compiler.");
        }
        JavaFileManager disk = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        JavaFileManager files = inMemory(disk, folder, classes);
        List<String> options =
                Arrays.asList("-proc:none", "-nowarn", "-Xprefer:source", "-sourcepath", folder.toString());
        if (!compiler.getTask(null, files, null, options, null, sources).call()) {
            fail("Error: " + file + " does not compile, so the adapter cannot run it.");
        }
        return classes;
    }

    /** Unless the book's own packages were handed in too, java.util stands in for weiss.util. */
    static String read(Path file, Path folder) throws IOException {
        String code = new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "");
        if (Files.isDirectory(folder.resolve("weiss"))) {
            return code;
        }
        return code.replace("weiss.util.", "java.util.").replaceAll("import\\s+weiss\\.[\\w.*]+\\s*;", "");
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

    /** It is read only if it is needed. */
    static JavaFileObject onDisk(JavaFileObject file, Path folder) {
        return new SimpleJavaFileObject(file.toUri(), file.getKind()) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
                return read(Paths.get(uri), folder);
            }
        };
    }

    /** Has the compiler take the student's other files through read, and write into {@code classes}. */
    static JavaFileManager inMemory(
            JavaFileManager files, Path folder, Map<String, ByteArrayOutputStream> classes) {
        return new ForwardingJavaFileManager<JavaFileManager>(files) {
            final Map<JavaFileObject, JavaFileObject> originals = new HashMap<>();

            @Override
            public Iterable<JavaFileObject> list(
                    Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse)
                    throws IOException {
                List<JavaFileObject> found = new ArrayList<>();
                for (JavaFileObject file : super.list(location, name, kinds, recurse)) {
                    JavaFileObject given = location == StandardLocation.SOURCE_PATH ? onDisk(file, folder) : file;
                    originals.put(given, file);
                    found.add(given);
                }
                return found;
            }

            @Override
            public String inferBinaryName(Location location, JavaFileObject file) {
                return super.inferBinaryName(location, originals.get(file));
            }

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
