package vm

import (
	"bytes"
	"math"
	"strconv"
	"strings"

	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/tree"
)

// varargs goes through the arguments for "...".
type varargs struct {
	*Machine
	at     uint64
	format []byte // what is left of it
	start  []byte // from the directive at hand on

	isWide bool // it is wprintf's, whose %s and %c take wide letters
}

// directive is the one at hand, as far as it has been read.
func (v *varargs) directive() string {
	return words.Quote(string(v.start[:len(v.start)-len(v.format)]))
}

// take gives Void after a mistake.
func (v *varargs) take() (kind tree.Kind, address uint64) {
	kind = tree.Kind(v.load(v.at+tree.VarargKind, 1))
	if kind == tree.Void || kind > tree.LongDouble && kind != tree.Pointer {
		v.fail(lacksArgument, v.directive())
		return tree.Void, v.at
	}
	v.at += tree.VarargSize
	return kind, v.at - tree.VarargSize
}

func kindName(kind tree.Kind) string {
	if kind == tree.Pointer {
		return "void*"
	}
	return kind.Type().String()
}

// integer takes one of a size. Like an x86, it makes do with one of another.
func (v *varargs) integer(size int) uint64 {
	kind, address := v.take()
	given := 8
	switch {
	case kind == tree.Void:
		return 0
	case kind != tree.Pointer && kind > tree.UnsignedLongLong:
		v.fail(wrongArgument, v.directive(), "int", kindName(kind))
	case kind <= tree.Unsigned:
		given = 4
	}
	n := v.load(address, given)
	if given < size && int32(n) < 0 && kind == tree.Int {
		v.warn(wrongWidth, v.directive(), "long long", "int")
	} else if given > max(size, 4) && !isInt(n) && n>>32 != 0 {
		v.warn(wrongWidth, v.directive(), "int", kindName(kind))
	}
	return n
}

func (v *varargs) pointer(complaint words.Phrase, wanted string) uint64 {
	kind, address := v.take()
	if kind != tree.Pointer && kind != tree.Void {
		v.fail(complaint, v.directive(), wanted, kindName(kind))
	}
	return v.load(address, 8)
}

func (v *varargs) accept(choices string) (c byte, ok bool) {
	if len(v.format) == 0 || strings.IndexByte(choices, v.format[0]) < 0 {
		return 0, false
	}
	return v.next(), true
}

func (v *varargs) next() (c byte) {
	if len(v.format) > 0 {
		c, v.format = v.format[0], v.format[1:]
	}
	return c
}

func (v *varargs) number() (n int) {
	for digit, ok := v.accept("0123456789"); ok; digit, ok = v.accept("0123456789") {
		n = min(10*n+int(digit-'0'), widest)
	}
	return n
}

// long stands for the letter l, until sizeFor knows what it is of.
const long = -1

func (v *varargs) sizeFor(verb byte, size int) int {
	isFraction := strings.IndexByte("feg", verb|0x20) >= 0
	switch {
	case v.Source.IsWindows && size == long && !isFraction:
		return 4
	case v.Source.IsWindows && size == 16 || size == long:
		return 8
	}
	return size
}

// size reads the letters that say how large an integer is. It is 16 for a long double.
func (v *varargs) size() int {
	for _, modifier := range [...]struct {
		text string
		size int
	}{{"hh", 1}, {"h", 2}, {"ll", 8}, {"l", long}, {"w", long}, {"z", 8}, {"j", 8}, {"t", 8}, {"I64", 8}, {"L", 16}} {
		if rest, has := bytes.CutPrefix(v.format, []byte(modifier.text)); has {
			v.format = rest
			return modifier.size
		}
	}
	return 4
}

func (v *varargs) layout() layout {
	l := layout{fill: ' ', precision: -1}
	for flag, ok := v.accept("-+ #0'"); ok; flag, ok = v.accept("-+ #0'") {
		l.isLeft = l.isLeft || flag == '-'
		l.isAlternate = l.isAlternate || flag == '#'
		l.isInternal = l.isInternal || flag == '0'
		if flag == '+' || flag == ' ' && l.sign == "" {
			l.sign = string(flag)
		}
	}
	given := func() int {
		if _, isArgument := v.accept("*"); isArgument {
			return int(int32(v.integer(4)))
		}
		return v.number()
	}
	if l.width = given(); l.width < 0 {
		l.width, l.isLeft = -l.width, true
	}
	if _, has := v.accept("."); has {
		l.precision = given()
	}
	if l.isInternal && !l.isLeft {
		l.fill = '0'
	}
	return l
}

func (m *Machine) print(format, arguments uint64) []byte {
	return m.printAll(varargs{Machine: m, at: arguments, format: m.text(format)})
}

func (m *Machine) printAll(v varargs) []byte {
	out := m.buffer[:0]
	for len(v.format) > 0 && m.Status == Running && len(out) < widest {
		v.start = v.format
		if c := v.next(); c == '%' {
			out = v.printOne(out)
		} else {
			out = append(out, c)
		}
	}
	m.charge(len(out))
	if m.buffer = out; m.Status != Running {
		return nil
	}
	return out
}

func (v *varargs) printOne(out []byte) []byte {
	l := v.layout()
	size := v.size()
	l.verb = v.next()
	if letters, isWide := v.wideText(l, size); isWide {
		return l.pad(out, "", letters)
	}
	size = v.sizeFor(l.verb, size)
	isFraction := strings.IndexByte("feEgGF", l.verb) >= 0
	if !isFraction && (l.precision >= 0 || l.verb == 's' || l.verb == 'c') {
		l.fill = ' '
		l.isInternal = false
	}
	switch {
	case l.verb == '%':
		return append(out, '%')
	case l.verb == 'd' || l.verb == 'i':
		unused := 64 - 8*min(size, 8)
		return l.integer(out, uint64(int64(v.integer(size)<<unused)>>unused))
	case strings.IndexByte("uxXo", l.verb) >= 0:
		unused := 64 - 8*min(size, 8)
		return l.integer(out, v.integer(size)<<unused>>unused)
	case l.verb == 'c' && size == 4:
		return l.pad(out, "", string([]byte{byte(v.integer(4))}))
	case l.verb == 's' && size == 4:
		pointer := v.pointer(wrongArgument, "char*")
		if pointer == 0 {
			return l.pad(out, "", "(null)")
		}
		return l.pad(out, "", string(v.textUpTo(pointer, int(min(uint(l.precision), widest)))))
	case l.verb == 'p':
		return l.pad(out, "", v.address(v.integer(8), "(nil)"))
	case isFraction:
		return l.fraction(out, v.fraction(size))
	case l.verb == 0: // glibc drops a % at the end
		return out
	case digitOf(int(l.verb)) == math.MaxInt && l.verb != '$': // and keeps one that starts nothing, as in "%.3f%\n"
		return append(out, v.start[:len(v.start)-len(v.format)]...)
	}
	v.fail(unknownFormat, v.directive())
	return out
}

// address writes a pointer with where it lies in the arena, so that neighbours look like neighbours.
func (m *Machine) address(pointer uint64, null string) string {
	const origin = 0x555500000000
	if b := m.Live(pointer); b != nil {
		pointer = uint64(origin + int(b.base) + Offset(pointer))
	} else if pointer == 0 {
		return null
	}
	return "0x" + strconv.FormatUint(pointer, 16)
}

func (v *varargs) fraction(size int) fraction {
	wanted := tree.Double
	if size == 16 {
		wanted = tree.LongDouble
	}
	switch kind, address := v.take(); {
	case kind != wanted:
		v.fail(wrongArgument, v.directive(), kindName(wanted), kindName(kind))
		return fraction{}
	case kind == tree.LongDouble:
		return v.loadFraction(address)
	default:
		return fraction{short: float(v.load(address, 8))}
	}
}

func printToFile(m *Machine, a []uint64) uint64 {
	out := m.print(a[1], a[2])
	if !m.write(a[0], out) {
		return endOfFile
	}
	return uint64(len(out))
}

func printToText(m *Machine, a []uint64) uint64 {
	out := m.print(a[2], a[3])
	if a[1] > 0 {
		m.putText(a[0], out[:min(uint64(len(out)), a[1]-1)])
	}
	return uint64(len(out))
}

// putText adds the final zero.
func (m *Machine) putText(pointer uint64, text []byte) {
	if bytes := m.written(pointer, len(text)+1); bytes != nil {
		copy(bytes, text)
		bytes[len(text)] = 0
	}
}
