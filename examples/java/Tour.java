// Calls an installed libqueens through JNA: java -cp jna.jar Tour.java
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;

public class Tour {
    // size_t is a long on 64-bit systems. A queens_square is two ints, so an int[] holds an array of them.
    interface Queens extends Library {
        String queens_last_error();
        int queens_count(int n, long[] count);
        int queens_problem_new(int n, PointerByReference problem);
        int queens_problem_place(Pointer problem, int row, int col);
        int queens_problem_list(Pointer problem, PointerByReference solutions);
        void queens_problem_free(Pointer problem);
        long queens_solutions_count(Pointer solutions);
        Pointer queens_solutions_data(Pointer solutions);
        void queens_solutions_free(Pointer solutions);
        int queens_attackers(int n, int[] queens, long len, int kingRow, int kingCol, int[] attackers, long[] count);
    }

    static final Queens LIB = Native.load("queens", Queens.class);

    static void require(int status) {
        if (status != 0) throw new IllegalStateException(LIB.queens_last_error());
    }

    public static void main(String[] arguments) {
        long[] count = {0};
        require(LIB.queens_count(8, count));
        System.out.println("8 queens: " + count[0] + " solutions");

        int n = 6;
        var problem = new PointerByReference();
        var solutions = new PointerByReference();
        try {
            require(LIB.queens_problem_new(n, problem));
            require(LIB.queens_problem_place(problem.getValue(), 0, 1));
            require(LIB.queens_problem_list(problem.getValue(), solutions));
            Pointer data = LIB.queens_solutions_data(solutions.getValue());
            for (long i = 0; i < LIB.queens_solutions_count(solutions.getValue()); i++) {
                System.out.print("with a queen at (0, 1):");
                for (int col : data.getIntArray(i * n * Integer.BYTES, n)) System.out.print(" " + col);
                System.out.println();
            }
            require(LIB.queens_problem_place(problem.getValue(), 6, 0));
        } catch (IllegalStateException error) {
            System.out.println("refused: " + error.getMessage());
        } finally {
            LIB.queens_solutions_free(solutions.getValue());
            LIB.queens_problem_free(problem.getValue());
        }

        int[] queens = {0, 1, 1, 0, 4, 0};
        int[] attackers = new int[2 * 8];
        require(LIB.queens_attackers(8, queens, queens.length / 2, 0, 0, attackers, count));
        for (int i = 0; i < count[0]; i++) {
            System.out.println("attacker: " + attackers[2 * i] + " " + attackers[2 * i + 1]);
        }
    }
}
