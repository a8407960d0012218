// Package library is the standard library that a program gets, written in C++ in the folder headers. So it is
// checked, paused and rewound like the program itself. Where the standard leaves an order open that a program can
// print, such as that of equal items after a sort or of a hash table's keys, it gives the one that GCC 12 does.
//
// It is written in a small dialect:
//   - a name that starts with one underscore is its own;
//   - a function without a body is one of the VM's natives;
//   - an inline or constexpr function is compiled into its callers;
//   - a const reference to a number is passed by value;
//   - a constructor clears whatever it does not mention, and all zeros is an empty container;
//   - what a container's members or a static function read and write is not drawn, but for what they _note;
//   - != > <= and >= follow from == and <;
//   - of several overloads that suit equally, the first is taken, and C sees only the first.
package library

import (
	"slices"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/library/headers"
)

// Macros defines those that the library is written with.
func Macros(isWindows bool) string {
	if isWindows {
		return "#define _WIN32 1\n" + headers.Macros
	}
	return headers.Macros
}

// ProgramMacros defines those that every program has.
func ProgramMacros(isWindows bool) string {
	if isWindows {
		return Macros(true) + headers.WindowsMacros
	}
	return Macros(false)
}

// Source is the library's declarations.
func Source(isWindows bool) string {
	if isWindows {
		return headers.All + headers.Windows
	}
	return headers.All
}

// StandIns are the texts of headers that a program may lack, by their names.
var StandIns = map[string]string{"turboc.h": headers.TurboC}

var ofWindows = strings.Fields(`windows.h conio.h turboc.h tchar.h process.h direct.h io.h dos.h mmsystem.h crtdbg.h sdkddkver.h
	winbase.h wincon.h windef.h winnt.h winuser.h synchapi.h`)

// IsWindowsHeader reports whether a program that includes a header is one for Windows.
func IsWindowsHeader(name string) bool { return slices.Contains(ofWindows, name) }

var includable = strings.Fields(`bits/stdc++.h algorithm array assert.h bit bitset cassert cctype cerrno cfloat charconv chrono cinttypes
	climits clocale cmath compare complex concepts cstdarg cstdbool cstddef cstdint cstdio cstdlib cstring ctime ctype.h cwchar deque
	errno.h exception float.h forward_list fstream functional initializer_list inttypes.h iomanip ios iosfwd iostream istream
	iterator limits limits.h list locale locale.h malloc.h map math.h memory memory.h new numbers numeric optional ostream queue
	random ranges regex search.h set span sstream stack stdarg.h stdbool.h stddef.h stdexcept stdint.h stdio.h stdlib.h streambuf
	string string.h string_view strings.h sys/stat.h sys/types.h thread time.h tuple type_traits typeinfo unistd.h unordered_map unordered_set
	utility valarray variant vector wchar.h any format
	termios.h fcntl.h poll.h signal.h csignal sys/ioctl.h sys/select.h sys/time.h ratio`)

// IsHeader reports whether a program may include a header. It need not, and that says nothing of what is supported.
func IsHeader(name string) bool { return slices.Contains(includable, name) || IsWindowsHeader(name) }

// Lacking lists names of the real library that this one does without, so that a message can say so.
const Lacking = `regex_constants sregex_token_iterator wregex thread mutex atomic async future variant any span valarray
	forward_list wstring wcin wcout locale bind placeholders mem_fn views format print println filesystem allocator
	from_chars to_chars normal_distribution setjmp longjmp jmp_buf fork mmap stat fstat
	asctime ctime strftime hexfloat tgamma lgamma erf erfc asinh acosh atanh fma
	apply basic_string make_index_sequence index_sequence make_move_iterator exclusive_scan piecewise_construct
	errno istreambuf_iterator ostreambuf_iterator streambuf stringbuf
	CreateThread _beginthread _beginthreadex pthread_create setitimer MessageBox MessageBoxA MessageBoxW GetCursorPos SetCursorPos
	ScrollConsoleScreenBuffer ReadConsole ReadConsoleOutput SetConsoleCtrlHandler SetConsoleDisplayMode CreateMutex WaitForSingleObject
	CreateWindow CreateFile GetDC SetPixel LoadImage TextOut ShellExecute SendMessage SetTimer`
