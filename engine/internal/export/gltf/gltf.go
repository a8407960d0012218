// Package gltf writes meshes as binary glTF 2.0 (.glb), for other 3D programs. It knows no lab.
package gltf

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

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

// A meshRange is where a mesh's primitives lie among the file's.
type meshRange struct{ first, end int }

type file struct {
	meshOf     map[*draw.Mesh]int
	meshes     []meshRange
	primitives []primitive
	materials  []material
}

// Write makes the file, in which instances of one mesh share its data. Its colours are
// the light theme's, and it has no normals, so viewers shade it flat.
func Write(nodes []draw.Instance) []byte {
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
	for len(json)%4 != 0 {
		json = append(json, ' ')
	}
	body := appendChunk(nil, "JSON", json)
	if data != nil {
		body = appendChunk(body, "BIN\x00", data)
	}
	const version, headerLength = 2, 12
	header := binary.LittleEndian.AppendUint32([]byte("glTF"), version)
	header = binary.LittleEndian.AppendUint32(header, uint32(headerLength+len(body)))
	return append(header, body...)
}

func appendChunk(out []byte, kind string, data []byte) []byte {
	out = binary.LittleEndian.AppendUint32(out, uint32(len(data)))
	out = append(out, kind...)
	return append(out, data...)
}

func (f *file) addMesh(mesh *draw.Mesh) {
	first := len(f.primitives)
	for _, faces := range [2][]draw.Face{mesh.Opaque, mesh.Sheer} {
		for _, face := range faces {
			p := f.primitive(first, material{role: face.Fill, sheer: face.Fade > 0})
			corners := []int{0, 1, 2, 0, 2, 3} // two triangles
			if face.Corners[2] == face.Corners[3] {
				corners = corners[:3]
			}
			for _, corner := range corners {
				p.add(face.Corners[corner])
			}
		}
	}
	f.meshOf[mesh] = len(f.meshes)
	f.meshes = append(f.meshes, meshRange{first, len(f.primitives)})
}

// primitive finds or starts the one with a material, among those from first on.
func (f *file) primitive(first int, m material) *primitive {
	at := slices.Index(f.materials, m)
	if at < 0 {
		at = len(f.materials)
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
		p.positions = binary.LittleEndian.AppendUint32(p.positions, math.Float32bits(float32(float64(n)/1000)))
	}
}
