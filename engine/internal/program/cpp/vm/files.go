package vm

import (
	"math"
	"slices"
	"strings"
)

// A FILE* is a file's number here.
const (
	standardInput = iota + 1
	standardOutput
	standardError
)

// unsynchronised is added to the number by cin and cout after sync_with_stdio(false).
const unsynchronised = 1 << 32

// file is an open one, or a string stream.
type file struct {
	stored   int // its contents on the disk
	at       int // where it is read
	putAt    int // where a string stream is written
	pushed   int // a byte that has been put back, plus 1
	isOpen   bool
	isStream bool
	sawEnd   bool
	appends  bool

	isUnsynchronised          bool
	isUsedByC, isUsedByStream bool // since then
}

// stored is a file's contents. Snapshots share its bytes, so those are only ever added to.
type stored struct {
	name  string
	bytes []byte
}

const (
	endOfFile = math.MaxUint64
	mostFiles = 1 << 16
)

func (m *Machine) openStandardFiles() {
	m.disk = []stored{{bytes: m.input}}
	m.files = []file{standardInput: {isOpen: true}, standardOutput: {isOpen: true}, standardError: {isOpen: true}}
}

// reader reads a text or a file.
type reader struct {
	*file
	bytes []byte
}

func textReader(bytes []byte) reader { return reader{&file{}, bytes} }

func (m *Machine) file(number uint64) *file {
	if number &^= unsynchronised; number >= uint64(len(m.files)) || !m.files[number].isOpen {
		m.fail(usesClosedFile)
		return &file{stored: -1}
	}
	return &m.files[number]
}

// use warns of mixing cin with scanf or cout with printf once each has its own buffer, since here they still share one.
func (m *Machine) use(number uint64) *file {
	f := m.file(number)
	wasMixed := f.isUsedByC && f.isUsedByStream
	f.isUsedByC = f.isUsedByC || f.isUnsynchronised && number&unsynchronised == 0
	f.isUsedByStream = f.isUsedByStream || number&unsynchronised != 0
	if f.isUsedByC && f.isUsedByStream && !wasMixed {
		m.warn(mixesBuffers)
	}
	return f
}

func (m *Machine) reader(number uint64) reader {
	f := m.use(number)
	if f.stored < 0 || number == standardOutput || number == standardError {
		return textReader(nil)
	}
	if f.stored == 0 {
		m.Reads++
	}
	return reader{f, m.disk[f.stored].bytes}
}

// peek gives −1 at the end.
func (r reader) peek() int {
	switch {
	case r.pushed > 0:
		return r.pushed - 1
	case r.at < len(r.bytes):
		return int(r.bytes[r.at])
	}
	r.sawEnd = true
	return -1
}

func (r reader) next() int {
	c := r.peek()
	if r.pushed > 0 {
		r.pushed = 0
	} else if c >= 0 {
		r.at++
	}
	return c
}

func isSpace(c int) bool { return c == ' ' || c >= '\t' && c <= '\r' }

func (r reader) skipSpace() {
	for isSpace(r.peek()) {
		r.next()
	}
}

func (m *Machine) write(number uint64, bytes []byte) {
	m.charge(len(bytes) + 64)
	f := m.use(number)
	switch number &^= unsynchronised; {
	case number == standardError || f.stored <= 0 && number != standardOutput:
	case number == standardOutput:
		fitting := bytes[:min(len(bytes), MaxOutput-m.Printed)]
		if m.Printed+len(fitting) > len(m.Output) {
			m.Output = append(m.Output[:m.Printed], fitting...)
		}
		if m.Printed += len(fitting); len(fitting) < len(bytes) {
			m.stop(Limited, tooMuchOutput)
		}
	case f.isStream:
		f.putAt = m.put(f, f.putAt, bytes)
	default:
		f.at = m.put(f, f.at, bytes)
	}
}

// put gives the place after what it has written.
func (m *Machine) put(f *file, at int, bytes []byte) int {
	old := m.disk[f.stored].bytes
	if f.appends || at > len(old) {
		at = len(old)
	}
	if at == len(old) {
		m.replace(f.stored, append(old, bytes...))
	} else {
		m.charge(len(old))
		m.replace(f.stored, slices.Concat(old[:at], bytes, old[min(at+len(bytes), len(old)):]))
	}
	return at + len(bytes)
}

func (m *Machine) replace(index int, bytes []byte) {
	const weight = 4 // for the copies that are made as it grows
	m.used += weight * (len(bytes) - len(m.disk[index].bytes))
	if m.disk[index].bytes = bytes; m.used > MaxMemory {
		m.stop(Limited, tooMuchMemory.With(m.Spell(m.Span()), megabytes(int64(m.used))))
	}
}

func (m *Machine) addFile(f file) uint64 {
	m.charge(16 * len(m.files))
	free := slices.IndexFunc(m.files[standardError+1:], func(f file) bool { return !f.isOpen })
	if f.isOpen = true; free >= 0 {
		m.files[standardError+1+free] = f
		return uint64(standardError + 1 + free)
	}
	if len(m.files) > mostFiles || len(m.disk) > mostFiles {
		m.stop(Limited, tooManyFiles)
	}
	m.files = append(m.files, f)
	return uint64(len(m.files) - 1)
}

// findStored may add a file to the disk. One without a name is a string stream's.
func (m *Machine) findStored(name string, adds bool) int {
	m.charge(16 * len(m.disk))
	index := 1 + slices.IndexFunc(m.disk[1:], func(s stored) bool { return s.name == name })
	if index == 0 && adds {
		m.disk = append(m.disk, stored{name: name})
		return len(m.disk) - 1
	}
	return index
}

// openFile gives the input for a file that is read without having been written, such as input.txt.
func openFile(m *Machine, a []uint64) uint64 {
	name, mode := "file "+string(m.text(a[0])), string(m.text(a[1]))
	isRead := strings.HasPrefix(mode, "r")
	f := file{stored: m.findStored(name, !isRead), appends: strings.HasPrefix(mode, "a")}
	if f.stored == 0 && len(m.input) == 0 {
		return 0
	}
	if strings.HasPrefix(mode, "w") {
		m.replace(f.stored, nil)
	}
	return m.addFile(f)
}

func reopenFile(m *Machine, a []uint64) uint64 {
	if f := m.file(a[2]); a[2] == standardInput && a[0] != 0 {
		if written := m.findStored("file "+string(m.text(a[0])), false); written > 0 {
			*f = file{stored: written, isOpen: true}
		}
	}
	return a[2]
}

func closeFile(m *Machine, a []uint64) uint64 {
	if f := m.file(a[0]); a[0] > standardError {
		if f.isOpen = false; f.isStream {
			m.replace(f.stored, nil)
			m.disk[f.stored].name = ""
		}
	}
	return 0
}

func readFile(m *Machine, a []uint64) uint64 {
	r := m.reader(a[3])
	bytes := m.buffer[:0]
	for wanted := product(a[1], a[2]); uint64(len(bytes)) < wanted && r.peek() >= 0; {
		bytes = append(bytes, byte(r.next()))
	}
	m.buffer = bytes
	copy(m.written(a[0], len(bytes)), bytes)
	return uint64(len(bytes)) / max(a[1], 1)
}

func seekFile(m *Machine, a []uint64) uint64 {
	r := m.reader(a[0])
	at := int64([...]int{0, r.at, len(r.bytes)}[a[2]%3]) + int64(a[1])
	if at < 0 || at > int64(len(r.bytes)) {
		return endOfFile
	}
	r.at, r.pushed, r.sawEnd = int(at), 0, false
	return 0
}

func putBack(m *Machine, a []uint64) uint64 {
	switch r := m.reader(a[1]); {
	case a[0] == endOfFile:
	case r.pushed == 0 && r.at > 0 && r.at <= len(r.bytes) && r.bytes[r.at-1] == byte(a[0]):
		r.at, r.sawEnd = r.at-1, false
	default:
		r.pushed, r.sawEnd = int(byte(a[0]))+1, false
	}
	return a[0]
}

var fileNatives = map[string]Native{
	"fopen":   openFile,
	"freopen": reopenFile,
	"fclose":  closeFile,
	"fread":   readFile,
	"fseek":   seekFile,
	"ungetc":  putBack,
	"ftell":   func(m *Machine, a []uint64) uint64 { return uint64(m.file(a[0]).at) },
	"feof":    func(m *Machine, a []uint64) uint64 { return truth(m.file(a[0]).sawEnd) },
	"fgetc":   func(m *Machine, a []uint64) uint64 { return uint64(m.reader(a[0]).next()) },
	"_peek":   func(m *Machine, a []uint64) uint64 { return uint64(m.reader(a[0]).peek()) },
	"fputc": func(m *Machine, a []uint64) uint64 {
		m.buffer = append(m.buffer[:0], byte(a[0]))
		m.write(a[1], m.buffer)
		return uint64(byte(a[0]))
	},
	"fwrite": func(m *Machine, a []uint64) uint64 {
		m.write(a[3], m.readable(a[0], int(product(a[1], a[2]))))
		return a[2]
	},
	"vfprintf":  printToFile,
	"vsnprintf": printToText,
	"vfscanf":   func(m *Machine, a []uint64) uint64 { return m.scan(m.reader(a[0]), a[1], a[2]) },
	"vsscanf":   func(m *Machine, a []uint64) uint64 { return m.scan(textReader(m.text(a[0])), a[1], a[2]) },
}
