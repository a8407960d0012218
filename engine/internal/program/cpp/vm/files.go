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
	noFile // of a C++ stream that is not open. It can be neither read nor written
)

// unsynchronised is added to the number by cin and cout after sync_with_stdio(false).
const unsynchronised = 1 << 32

// file is an open one, or a string stream.
type file struct {
	name     string
	stored   int // its contents on the disk
	at       int // where it is read
	putAt    int // where a string stream is written
	pushed   int // a byte that has been put back, plus 1
	isOpen   bool
	isStream bool
	reads    bool
	writes   bool
	appends  bool
	sawEnd   bool
	hasError bool

	wantsMore bool // the read at hand has come to the end

	isUnsynchronised          bool
	isUsedByC, isUsedByStream bool // since then
}

// stored is a file's contents. Snapshots share its bytes, so those are only ever added to.
type stored struct {
	name      string
	bytes     []byte
	isRemoved bool // the name is kept, so that it does not come to stand for the input
}

const (
	endOfFile  = math.MaxUint64
	mostFiles  = 1 << 16
	fileWeight = 8 // a byte counts as so many, for the copies that are made as it grows
	// longestFile is more than a file can hold. Nothing longer is copied, as the copy alone could use up the memory.
	longestFile = MaxMemory/fileWeight + 1
)

func (m *Machine) openStandardFiles() {
	m.disk = []stored{{bytes: m.input}}
	if m.Console != nil { // its input is typed in, line by line
		m.disk[0].bytes = nil
	}
	for _, data := range m.Source.Data {
		m.disk = append(m.disk, stored{name: storedName(data.Name), bytes: slices.Clip([]byte(m.Source.Encoding.Encode(data.Text)))})
	}
	m.files = []file{
		standardInput:  {isOpen: true, reads: true},
		standardOutput: {isOpen: true, writes: true},
		standardError:  {isOpen: true, writes: true},
		noFile:         {isOpen: true},
	}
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
		return &file{}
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
	if !f.reads {
		f.hasError = true
		return textReader(nil)
	}
	if f.stored == 0 {
		m.Reads++
	}
	return reader{f, m.disk[f.stored].bytes}
}

// noteFailure is for a number that could not be read.
func (m *Machine) noteFailure(r reader, isMisread bool) {
	if r.stored == 0 && r.reads && (m.Console == nil || !r.wantsMore) {
		m.FailedReads++
		m.Misreads += int(truth(isMisread))
	}
}

// peek gives −1 at the end.
func (r reader) peek() int {
	switch {
	case r.pushed > 0:
		return r.pushed - 1
	case r.at < len(r.bytes):
		return int(r.bytes[r.at])
	}
	r.sawEnd, r.wantsMore = true, true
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

// write reports whether the file takes the bytes.
func (m *Machine) write(number uint64, bytes []byte) bool {
	m.charge(len(bytes) + 64)
	f := m.use(number)
	switch number &^= unsynchronised; {
	case len(bytes) == 0:
	case number == standardError:
		if m.Console != nil {
			m.show(0, bytes)
		}
	case !f.writes:
		f.hasError = true
		return false
	case number == standardOutput:
		fitting := bytes[:min(len(bytes), MaxOutput-m.Printed)]
		if m.Printed+len(fitting) > len(m.Output) {
			m.Output = append(m.Output[:m.Printed], fitting...)
		}
		if m.Printed += len(fitting); m.Console != nil { // a game draws for ever
			m.show(0, bytes)
		} else if len(fitting) < len(bytes) {
			m.stop(Limited, tooMuchOutput)
		}
	case f.isStream:
		f.putAt = m.put(f, f.putAt, bytes)
	default:
		f.at = m.put(f, f.at, bytes)
	}
	return true
}

// put gives the place after what it has written.
func (m *Machine) put(f *file, at int, bytes []byte) int {
	if f.stored == 0 { // it has stood for the input, which must stay as it is
		f.stored = m.create(f.name)
		m.replace(f.stored, slices.Clip(m.input))
	}
	old := m.disk[f.stored].bytes
	bytes = bytes[:min(len(bytes), longestFile)]
	if f.appends {
		at = len(old)
	}
	if at > len(old) {
		old = append(old, make([]byte, min(at-len(old), longestFile))...)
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
	m.used += fileWeight * (len(bytes) - len(m.disk[index].bytes))
	if m.disk[index].bytes = bytes; m.used > MaxMemory {
		m.lackMemory(0)
	}
}

func (m *Machine) addFile(f file) uint64 {
	m.charge(16 * len(m.files))
	free := slices.IndexFunc(m.files[noFile+1:], func(f file) bool { return !f.isOpen })
	if f.isOpen = true; free >= 0 {
		m.files[noFile+1+free] = f
		return uint64(noFile + 1 + free)
	}
	if len(m.files) > mostFiles {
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
		if m.disk = append(m.disk, stored{name: name}); len(m.disk) > mostFiles {
			m.stop(Limited, tooManyFiles)
		}
		return len(m.disk) - 1
	}
	return index
}

func (m *Machine) fileName(pointer uint64) string {
	const longest = 255
	path := m.Text(m.textUpTo(pointer, longest))
	// A project's file is found by any path that ends in its name. Of several, the one with most folders in common.
	found, longestMatch := path, 0
	for _, data := range m.Source.Data {
		if match := sharedFolders(path, data.Name); match > longestMatch {
			found, longestMatch = data.Name, match
		}
	}
	return storedName(found)
}

// sharedFolders counts the parts at the end of two paths that are the same on Windows.
func sharedFolders(a, b string) (count int) {
	isSlash := func(letter rune) bool { return letter == '/' || letter == '\\' }
	as, bs := strings.FieldsFunc(a, isSlash), strings.FieldsFunc(b, isSlash)
	for count < min(len(as), len(bs)) && strings.EqualFold(as[len(as)-1-count], bs[len(bs)-1-count]) {
		count++
	}
	return count
}

func storedName(name string) string { return "file " + name }

// existing gives 0 for a name that no file has.
func (m *Machine) existing(name string) int {
	if index := m.findStored(name, false); !m.disk[index].isRemoved {
		return index
	}
	return 0
}

func (m *Machine) create(name string) int {
	index := m.findStored(name, true)
	m.disk[index].isRemoved = false
	return index
}

// opened gives the input for a file that is read without having been written, such as input.txt.
func (m *Machine) opened(namePointer, modePointer uint64) (f file, ok bool) {
	const longestMode = 8
	name, mode := m.fileName(namePointer), string(m.textUpTo(modePointer, longestMode))
	isBoth := strings.Contains(mode, "+")
	f = file{name: name, isOpen: true, reads: isBoth, writes: true}
	switch mode[:min(len(mode), 1)] {
	case "r":
		f.stored, f.reads, f.writes = m.findStored(name, false), true, isBoth
		return f, !m.disk[f.stored].isRemoved && (f.stored > 0 || len(m.input) > 0 && m.Console == nil)
	case "w":
		if strings.Contains(mode, "x") && m.existing(name) > 0 {
			return f, false
		}
		f.stored = m.create(name)
		m.replace(f.stored, nil)
	case "a":
		if f.stored, f.appends = m.create(name), true; !isBoth {
			f.at = len(m.disk[f.stored].bytes)
		}
	default:
		return f, false
	}
	return f, true
}

func openFile(m *Machine, a []uint64) uint64 {
	if f, ok := m.opened(a[0], a[1]); ok {
		return m.addFile(f)
	}
	return 0
}

// reopenFile leaves standard output where it is, so that a solution that writes to output.txt shows its answer.
func reopenFile(m *Machine, a []uint64) uint64 {
	switch f := m.file(a[2]); {
	case a[0] == 0:
	case a[2] == standardInput:
		if written := m.existing(m.fileName(a[0])); written > 0 {
			*f = file{stored: written, isOpen: true, reads: true}
		}
	case a[2] > noFile:
		if *f, f.isOpen = m.opened(a[0], a[1]); !f.isOpen {
			return 0
		}
	}
	return a[2]
}

func closeFile(m *Machine, a []uint64) uint64 {
	if f := m.file(a[0]); a[0] > noFile {
		if f.isOpen = false; f.isStream {
			m.replace(f.stored, nil)
			m.disk[f.stored].name = ""
		}
	}
	return 0
}

// unlink takes a name from its file, and gives the place on the disk that now keeps the name.
func (m *Machine) unlink(name string) int {
	index := m.findStored(name, true)
	m.charge(16 * len(m.files))
	if slices.ContainsFunc(m.files, func(f file) bool { return f.isOpen && f.stored == index }) {
		m.disk[index].name = "unlinked" // whoever has it open can go on
		index = m.findStored(name, true)
	}
	m.replace(index, nil)
	m.disk[index].isRemoved = true
	return index
}

func removeFile(m *Machine, a []uint64) uint64 {
	name := m.fileName(a[0])
	isMissing := m.existing(name) == 0
	m.unlink(name)
	return -truth(isMissing)
}

func renameFile(m *Machine, a []uint64) uint64 {
	from, to := m.fileName(a[0]), m.fileName(a[1])
	index := m.existing(from)
	if index > 0 && from != to {
		removed := m.unlink(to)
		m.disk[index].name, m.disk[removed].name = to, from
	}
	return -truth(index == 0)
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

// place is where a file is read, or where it is written. Only a string stream keeps the two apart.
func (f *file) place(isForWriting bool) int {
	if f.isStream && isForWriting {
		return f.putAt
	}
	return f.at - min(f.pushed, 1)
}

// canSeek is false for the output, which is like a pipe.
func (f *file) canSeek(isForWriting bool) bool {
	if f.isStream && isForWriting {
		return f.writes
	}
	return f.reads || !f.isStream && f.stored > 0
}

func (m *Machine) tellPlace(number uint64, isForWriting bool) uint64 {
	if f := m.file(number); f.canSeek(isForWriting) {
		return uint64(f.place(isForWriting))
	}
	return endOfFile
}

// seek takes a file, an offset and its origin.
func (m *Machine) seek(a []uint64, isForWriting bool) uint64 {
	f := m.use(a[0])
	size := len(m.disk[f.stored].bytes)
	at := int64([...]int{0, f.place(isForWriting), size}[a[2]%3]) + int64(a[1])
	switch {
	case !f.canSeek(isForWriting) || at < 0 || at > math.MaxInt32 || f.isStream && at > int64(size):
		return endOfFile
	case f.isStream && isForWriting:
		f.putAt = int(at)
	default:
		f.at, f.pushed, f.sawEnd = int(at), 0, false
	}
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
	"fopen":     openFile,
	"freopen":   reopenFile,
	"fclose":    closeFile,
	"fread":     typed(readFile),
	"remove":    removeFile,
	"rename":    renameFile,
	"ungetc":    putBack,
	"fseek":     func(m *Machine, a []uint64) uint64 { return m.seek(a, false) },
	"_seek_put": func(m *Machine, a []uint64) uint64 { return m.seek(a, true) },
	"ftell":     func(m *Machine, a []uint64) uint64 { return m.tellPlace(a[0], false) },
	"_tell_put": func(m *Machine, a []uint64) uint64 { return m.tellPlace(a[0], true) },
	"ferror":    func(m *Machine, a []uint64) uint64 { return truth(m.file(a[0]).hasError) },
	"clearerr": func(m *Machine, a []uint64) uint64 {
		f := m.file(a[0])
		f.sawEnd, f.hasError = false, false
		return 0
	},
	"feof":  func(m *Machine, a []uint64) uint64 { return truth(m.file(a[0]).sawEnd) },
	"fgetc": typed(func(m *Machine, a []uint64) uint64 { return uint64(m.reader(a[0]).next()) }),
	"_peek": typed(func(m *Machine, a []uint64) uint64 { return uint64(m.reader(a[0]).peek()) }),
	"_available": typed(func(m *Machine, a []uint64) uint64 {
		r := m.reader(a[0])
		r.peek()
		return uint64(max(len(r.bytes)-r.at, 0) + min(r.pushed, 1))
	}),
	"fputc": func(m *Machine, a []uint64) uint64 {
		m.buffer = append(m.buffer[:0], byte(a[0]))
		if !m.write(a[1], m.buffer) {
			return endOfFile
		}
		return uint64(byte(a[0]))
	},
	"fwrite": func(m *Machine, a []uint64) uint64 {
		return a[2] * truth(m.write(a[3], m.readable(a[0], int(product(a[1], a[2])))))
	},
	"vfprintf":  printToFile,
	"vsnprintf": printToText,
	"vfscanf":   typed(func(m *Machine, a []uint64) uint64 { return m.scan(m.reader(a[0]), a[1], a[2]) }),
	"vsscanf":   func(m *Machine, a []uint64) uint64 { return m.scan(textReader(m.text(a[0])), a[1], a[2]) },
}
