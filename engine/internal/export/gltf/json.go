package gltf

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/jsonout"
	"github.com/stepgrid/stepgrid/engine/internal/draw"
)

const (
	floatComponents = 5126
	vertexData      = 34962
	vertexBytes     = 12
)

// quaternions are the rotations of 0 to 3 quarter turns about the upright axis.
var quaternions = [4]string{"", "[0,0.70710678,0,0.70710678]", "[0,1,0,0]", "[0,-0.70710678,0,0.70710678]"}

func (f *file) writeJSON(w *jsonout.Writer, nodes []draw.Instance, dataLength int) {
	objects := func(key string, n int, members func(i int)) {
		w.Key(key).Array(n, func(i int) { w.Object(func() { members(i) }) })
	}
	vector := func(key string, v [3]int) { w.Key(key).Array(len(v), func(i int) { w.Thousandths(v[i]) }) }
	w.Key("asset").Raw(`{"version":"2.0","generator":"Stepgrid"}`)
	w.Key("scene").Int(0)
	if len(nodes) == 0 {
		w.Key("scenes").Raw("[{}]") // the format allows no empty list
		return
	}
	objects("scenes", 1, func(int) { w.Key("nodes").Array(len(nodes), w.Int) })
	objects("nodes", len(nodes), func(i int) {
		node := &nodes[i]
		w.Key("name").String(node.Name)
		w.Key("mesh").Int(f.meshOf[node.Mesh])
		vector("translation", [3]int{int(node.At[0]), int(node.At[1]), int(node.At[2])})
		if node.Quarters != 0 {
			w.Key("rotation").Raw(quaternions[node.Quarters])
		}
	})
	objects("meshes", len(f.meshes), func(i int) {
		first, end := f.meshes[i].first, f.meshes[i].end
		objects("primitives", end-first, func(i int) {
			w.Key("attributes").Object(func() { w.Key("POSITION").Int(first + i) })
			w.Key("material").Int(f.primitives[first+i].material)
		})
	})
	objects("materials", len(f.materials), func(i int) { f.materials[i].write(w) })
	objects("accessors", len(f.primitives), func(i int) {
		w.Key("bufferView").Int(i)
		w.Key("componentType").Int(floatComponents)
		w.Key("type").String("VEC3")
		w.Key("count").Int(len(f.primitives[i].positions) / vertexBytes)
		vector("min", f.primitives[i].low)
		vector("max", f.primitives[i].high)
	})
	offset := 0
	objects("bufferViews", len(f.primitives), func(i int) {
		w.Key("buffer").Int(0)
		w.Key("byteOffset").Int(offset)
		w.Key("byteLength").Int(len(f.primitives[i].positions))
		w.Key("target").Int(vertexData)
		offset += len(f.primitives[i].positions)
	})
	objects("buffers", 1, func(int) { w.Key("byteLength").Int(dataLength) })
}

func (m material) write(w *jsonout.Writer) {
	const alpha, opaque, sheer = 3, 1000, 450 // the channel after red, green and blue; its values in thousandths
	swatch := m.role.Swatch()
	colour := [4]int{alpha: opaque}
	for i := range 3 {
		// A cubic that is within 0.002 of sRGB's curve.
		v := float64(swatch.Light>>(16-8*i)&255) / 255
		colour[i] = int(1000 * v * (v*(v*0.3053+0.6822) + 0.0125))
	}
	w.Key("name").String(swatch.Name)
	if m.sheer {
		colour[alpha] = sheer
		w.Key("alphaMode").String("BLEND")
		w.Key("doubleSided").Bool(true)
	}
	w.Key("pbrMetallicRoughness").Object(func() {
		w.Key("baseColorFactor").Array(len(colour), func(i int) { w.Thousandths(colour[i]) })
		w.Key("metallicFactor").Int(0)
	})
}
