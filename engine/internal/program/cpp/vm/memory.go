package vm

import (
	"math"
	"math/bits"
	"unsafe"

	"github.com/stepgrid/stepgrid/engine/internal/program/cpp/token"
)

// Kind says what a block is for.
type Kind uint8

// The kinds.
const (
	Free     Kind = iota
	Global        // Owner is its index among the Statics
	Literal       // which cannot be written
	Variable      // Owner is its call's depth, and then 32 bits for its Local
	Single        // from new
	Several       // from new[] or malloc
	Storage       // a container's elements; Owner is the container, or a pointer that leads there
	Node          // one element of a linked container
)

// Block is a piece of memory with bounds of its own.
type Block struct {
	tag   uint32
	quick uint32 // its size, or 0 if an access needs more than a check of that
	base  uint32
	Size  uint32
	Owner uint64
	// Serial tells it from every other block of the run.
	Serial uint32
	Type   int32 // of a variable, or of each element
	unset  uint32
	Kind   Kind
	class  uint8
}

// A tag is a block's index, then its family, which outlives it, and then how often its place has been used before.
const (
	indexBits     = 22
	indexMask     = 1<<indexBits - 1
	familyBits    = 2
	oneGeneration = 1 << (indexBits + familyBits)

	outsideIndex = 1 // a pointer into this block has left its array
	firstStatic  = 2
)

const (
	ofStatic = iota
	ofCall
	ofHeap
	ofContainer
)

var families = [...]uint32{Variable: ofCall, Single: ofHeap, Several: ofHeap, Storage: ofContainer, Node: ofContainer}

const (
	pageSize   = 4096
	sparePages = 2 // at the end of the arena
	alignment  = 16
	classCount = 128
)

type contents struct {
	arena   []byte
	isUnset []byte // a bit for each byte
}

type memory struct {
	contents
	Blocks  []Block
	isDirty []bool // for each page, since the basis
	basis   []*page

	savedBlocks [][]Block            // of the last snapshot, for the next to share
	vacant      [classCount][]uint32 // blocks that can be used again, by the class of their size
}

// StaticPointer is the address of one of a program's Statics.
func StaticPointer(index int) uint64 { return uint64(StaticBlock(index)) << 32 }

// StaticBlock is its index among the blocks.
func StaticBlock(index int) int32 { return int32(firstStatic + index) }

// Offset is how far into its block a pointer is. It may be negative.
func Offset(pointer uint64) int { return int(int32(pointer)) }

// Start is the first byte of a pointer's block.
func Start(pointer uint64) uint64 { return pointer - uint64(Offset(pointer)) }

// Moved adds to a pointer, which never takes it into another block.
func Moved(pointer, by uint64) uint64 {
	const farthest = 1<<31 - 1<<29
	return Start(pointer) + uint64(min(max(int64(Offset(pointer))+min(max(int64(by), -2*farthest), 2*farthest), -farthest), farthest))
}

// quick finds some bytes in the arena. It gives 0 if there is any more to be done about them.
func (m *memory) quick(pointer, offset, size uint64) uint64 {
	if index := pointer >> 32 & indexMask; index < uint64(len(m.Blocks)) {
		b := &m.Blocks[index]
		if offset += pointer & math.MaxUint32; b.tag == uint32(pointer>>32) && offset < uint64(b.quick) && offset+size <= uint64(b.quick) {
			return uint64(b.base) + offset
		}
	}
	return 0
}

// at is unsafe so that a load is one instruction in wasm too. The arena always has spare bytes at its end.
func (m *memory) at(address uint64) unsafe.Pointer { return unsafe.Pointer(&m.arena[address]) }

// Live finds the block of a pointer, or gives nil if there is none any more.
func (m *memory) Live(pointer uint64) *Block {
	tag := uint32(Start(pointer) >> 32)
	if index := int(tag & indexMask); index >= firstStatic && index < len(m.Blocks) && m.Blocks[index].tag == tag && m.Blocks[index].Kind != Free {
		return &m.Blocks[index]
	}
	return nil
}

// classOf rounds a size up: to a multiple of 16, and later to one of four sizes for each doubling.
func classOf(size int) uint8 {
	const small = 8 * alignment
	if size <= small {
		return uint8(max(size-1, 0) / alignment)
	}
	shift := bits.Len(uint(size-1)) - 3
	return uint8(4*shift - 16 + (size-1)>>shift)
}

func (b *Block) capacity() int {
	if b.class < 8 {
		return alignment * (int(b.class) + 1)
	}
	return (5 + int(b.class)%4) << (b.class/4 + 3)
}

func (m *Machine) allocateStatics() {
	total := 0
	for _, s := range m.Statics {
		if total += m.Types[s.Type].Size() + alignment; total > MaxMemory && s.Variable != nil {
			m.Blocks = make([]Block, firstStatic)
			m.stop(Limited, globalsTooLarge.With(s.Variable.Name, megabytes(int64(total))))
			m.Ending.Span = token.Span{From: s.Variable.At, To: s.Variable.At + 1}
			return
		}
	}
	const spare = 64 * pageSize
	m.top = alignment
	size := total + total/8 + spare
	if size > largestArena/2 { // there would be no room to outgrow it
		size = largestArena
	}
	m.claim(capacities{arena: size})
	m.growArena(size)
	m.Blocks = make([]Block, firstStatic, firstStatic+len(m.Statics)+256)
	m.Blocks[outsideIndex].tag = outsideIndex
	for i, s := range m.Statics {
		size := uint32(m.Types[s.Type].Size())
		b := Block{tag: uint32(StaticBlock(i)), quick: size, base: uint32(m.top), Size: size, Owner: uint64(i), Type: s.Type, Kind: Global}
		if s.Variable == nil {
			b.Kind, b.quick = Literal, 0
			copy(m.arena[b.base:], s.Text)
			m.soil(int(b.base), int(size))
		}
		m.Blocks = append(m.Blocks, b)
		m.top += int(size+alignment) &^ (alignment - 1)
	}
	m.used = m.top
}

func (m *Machine) growArena(size int) {
	pages := size/pageSize + sparePages
	m.arena = grownInto(m.spare.arena, m.arena, pages*pageSize)
	m.isUnset = grown(m.isUnset, pages*pageSize/8)
	m.isDirty = grown(m.isDirty, pages)
	m.basis = grown(m.basis, pages)
}

func (m *memory) soil(address, size int) {
	for p := address / pageSize; p <= (address+size)/pageSize; p++ {
		m.isDirty[p] = true
	}
}

// overhead is counted for each block, so that there cannot be more of them than tags.
const overhead = MaxMemory>>indexBits - alignment

// allocate gives a block of zeros, or stops the run and gives nil.
func (m *Machine) allocate(size int64, kind Kind) *Block {
	if size < 0 {
		m.fail(negativeSize, int(size))
		return nil
	}
	if size > MaxMemory || m.inUse()+int(size)+overhead > MaxMemory {
		m.lackMemory(size)
		return nil
	}
	class := classOf(int(size))
	var b *Block
	if vacant := m.vacant[class]; len(vacant) > 0 {
		b = &m.Blocks[vacant[len(vacant)-1]]
		m.vacant[class] = vacant[:len(vacant)-1]
		clear(m.arena[b.base:][:b.capacity()])
		m.soil(int(b.base), b.capacity())
	} else if b = m.addBlock(class); b == nil {
		return nil
	}
	m.serial++
	b.tag = b.tag&^((1<<familyBits-1)<<indexBits) | families[kind]<<indexBits
	b.Size, b.quick, b.Serial, b.Kind = uint32(size), uint32(size), m.serial, kind
	b.Owner, b.Type = 0, 0
	m.used += b.cost()
	m.charge(int(size))
	return b
}

// cost is a little less than its capacity, so that a program's largest array may be nearly all its memory.
func (b *Block) cost() int { return max(b.capacity()-b.capacity()/5, alignment) + overhead }

func (m *Machine) addBlock(class uint8) *Block {
	b := Block{tag: uint32(len(m.Blocks)), base: uint32(m.top), class: class}
	end := m.top + b.capacity()
	if end > largestArena || len(m.Blocks) > indexMask {
		m.lackMemory(0)
		return nil
	}
	if end+pageSize > len(m.arena) {
		size := nextSize(max(end, 2*len(m.arena)), largestArena)
		if !m.mayGrow(capacities{arena: size}) {
			return nil
		}
		m.growArena(size)
	}
	if count := len(m.Blocks); count == cap(m.Blocks) {
		length := nextSize(count+1, mostBlocks)
		if !m.mayGrow(capacities{blocks: length}) {
			return nil
		}
		m.Blocks = grownInto(m.spare.blocks, m.Blocks, length)[:count]
	}
	m.top = end
	m.Blocks = append(m.Blocks, b)
	return &m.Blocks[len(m.Blocks)-1]
}

func (b *Block) pointer() uint64 {
	if b == nil {
		return 0
	}
	return uint64(b.tag) << 32
}

func (m *Machine) allocateLocal(size int64, local int32, isUnset bool) uint64 {
	b := m.allocate(size, Variable)
	if b != nil {
		b.Owner = uint64(len(m.Frames)-1)<<32 | uint64(local)
		if b.Type = m.Locals[local].Type; isUnset {
			m.markUnset(b, 0, int(size))
		}
	}
	return b.pointer()
}

func (m *Machine) release(b *Block) {
	if b == nil {
		return
	}
	if b.unset > 0 {
		clear(m.isUnset[b.base/8:][:b.capacity()/8])
		m.soil(int(b.base), b.capacity())
	}
	m.used -= b.cost()
	b.tag += oneGeneration
	b.quick, b.Size, b.unset, b.Kind = 0, 0, 0, Free
	m.vacant[b.class] = append(m.vacant[b.class], b.tag&indexMask)
}
