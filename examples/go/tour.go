// Calls an installed libqueens through cgo: go run tour.go
package main

// #cgo pkg-config: queens
// #include <queens.h>
import "C"

import (
	"errors"
	"fmt"
	"log"
	"runtime"
	"strings"
	"unsafe"
)

// call turns a status into an error. The last error belongs to a thread, so the goroutine stays on one.
func call(function func() C.queens_status) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if function() != C.QUEENS_OK {
		return errors.New(C.GoString(C.queens_last_error()))
	}
	return nil
}

func must(function func() C.queens_status) {
	if err := call(function); err != nil {
		log.Panic(err)
	}
}

func main() {
	var total C.uint64_t
	must(func() C.queens_status { return C.queens_count(8, &total) })
	fmt.Printf("8 queens: %d solutions\n", total)

	const n = 6
	var problem *C.queens_problem
	must(func() C.queens_status { return C.queens_problem_new(n, &problem) })
	defer C.queens_problem_free(problem)
	must(func() C.queens_status { return C.queens_problem_place(problem, 0, 1) })

	var solutions *C.queens_solutions
	must(func() C.queens_status { return C.queens_problem_list(problem, &solutions) })
	defer C.queens_solutions_free(solutions)
	columns := unsafe.Slice(C.queens_solutions_data(solutions), n*C.queens_solutions_count(solutions))
	for ; len(columns) > 0; columns = columns[n:] {
		fmt.Println("with a queen at (0, 1):", strings.Trim(fmt.Sprint(columns[:n]), "[]"))
	}

	if err := call(func() C.queens_status { return C.queens_problem_place(problem, 6, 0) }); err != nil {
		fmt.Println("refused:", err)
	}

	queens := []C.queens_square{{row: 0, col: 1}, {row: 1, col: 0}, {row: 4, col: 0}}
	var attackers [8]C.queens_square
	var count C.size_t
	must(func() C.queens_status {
		return C.queens_attackers(8, &queens[0], C.size_t(len(queens)), 0, 0, &attackers[0], &count)
	})
	for _, queen := range attackers[:count] {
		fmt.Println("attacker:", queen.row, queen.col)
	}
}
