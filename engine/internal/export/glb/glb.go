// Package glb writes meshes as binary glTF 2.0, for other 3D programs. It knows no lab.
package glb

import (
	"math"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

// Node is a mesh in its place. Nodes that share a mesh share its data in the file.
type Node struct {
	Name     string
	Mesh     *draw.Mesh
	At       [3]int32 // in thousandths
	Quarters int      // turns about the upright axis
}

// A primitive is the triangles of one mesh that have one material.
type primitive struct {
	material  int
	positions []byte
	low, high [3]int // in thousandths
}

type material struct {
	role  draw.Role
	sheer bool
}

type file struct {
	meshOf     map[*draw.Mesh]int
	meshes     [][2]int // the first of each one's primitives, and the end
	primitives []primitive
	materials  []material
}

// Write makes the file. Its colours are the light theme's, and it has no normals, so viewers shade it flat.
func Write(nodes []Node) []byte {
	f := file{meshOf: map[*draw.Mesh]int{}}
	for _, node := range nodes {
		if _, known := f.meshOf[node.Mesh]; !known {
			f.addMesh(node.Mesh)
		}
	}
	var data []byte
	for _, p := range f.primitives {
		data = append(data, p.positions...)
	}
	var w jsonout.Writer
	w.Object(func() { f.writeJSON(&w, nodes, len(data)) })
	json := w.Bytes()
	json = append(json, "   "[:-len(json)&3]...)
	body := append(append(word(nil, len(json)), "JSON"...), json...)
	if data != nil {
		body = append(append(word(body, len(data)), "BIN\x00"...), data...)
	}
	const version, headerLength = 2, 12
	return append(word(word([]byte("glTF"), version), headerLength+len(body)), body...)
}

func word(out []byte, n int) []byte {
	return append(out, byte(n), byte(n>>8), byte(n>>16), byte(n>>24))
}

func (f *file) addMesh(mesh *draw.Mesh) {
	first := len(f.primitives)
	for _, faces := range [2][]draw.Face{mesh.Opaque, mesh.Sheer} {
		for _, face := range faces {
			p, corners := f.primitive(first, material{face.Fill, face.Fade > 0}), []int{0, 1, 2, 0, 2, 3}
			if face.Corners[2] == face.Corners[3] {
				corners = corners[:3]
			}
			for _, corner := range corners {
				p.add(face.Corners[corner])
			}
		}
	}
	f.meshOf[mesh], f.meshes = len(f.meshes), append(f.meshes, [2]int{first, len(f.primitives)})
}

// primitive finds or starts the one with a material, among those from first on.
func (f *file) primitive(first int, m material) *primitive {
	at := 0
	for at < len(f.materials) && f.materials[at] != m {
		at++
	}
	if at == len(f.materials) {
		f.materials = append(f.materials, m)
	}
	for first < len(f.primitives) && f.primitives[first].material != at {
		first++
	}
	if first == len(f.primitives) {
		f.primitives = append(f.primitives, primitive{material: at})
	}
	return &f.primitives[first]
}

// add rounds a corner to thousandths, so that the bounds in the JSON are exactly those of the data.
func (p *primitive) add(corner [3]float32) {
	first := p.positions == nil
	for axis, v := range corner {
		n := int(math.Round(float64(v) * 1000))
		if first {
			p.low[axis], p.high[axis] = n, n
		}
		p.low[axis], p.high[axis] = min(p.low[axis], n), max(p.high[axis], n)
		p.positions = word(p.positions, int(math.Float32bits(float32(float64(n)/1000))))
	}
}
