package wire

import "github.com/stepgrid/stepgrid/engine/internal/draw"

// heldMeshes are those that a figure's page has. Only a mesh that comes or goes
// is looked into, so a picture costs no more for all that it keeps from the last.
type heldMeshes struct {
	known map[*draw.Mesh]*heldMesh
	roots []*draw.Mesh // of the last picture
	last  int          // number given

	fresh []*draw.Mesh
	gone  []int
}

type heldMesh struct{ id, users int }

func (h *heldMeshes) hold(mesh *draw.Mesh) {
	if held := h.known[mesh]; held != nil {
		held.users++
		return
	}
	h.last++
	h.known[mesh] = &heldMesh{id: h.last, users: 1}
	h.fresh = append(h.fresh, mesh)
	for _, part := range mesh.Parts {
		h.hold(part)
	}
}

func (h *heldMeshes) release(mesh *draw.Mesh) {
	held := h.known[mesh]
	held.users--
	if held.users > 0 {
		return
	}
	delete(h.known, mesh)
	h.gone = append(h.gone, held.id)
	for _, part := range mesh.Parts {
		h.release(part)
	}
}

// writeWorlds names the meshes by number, and sends the faces of those that the last picture lacked.
func (f *figure) writeWorlds(r *reply, worlds []*draw.Op) {
	w, h := &r.json, &f.meshes
	w.Key("firstMeshes").Bool(h.known == nil)
	if h.known == nil {
		h.known = map[*draw.Mesh]*heldMesh{}
	}
	before := h.roots
	h.roots = nil
	for _, op := range worlds {
		h.roots = append(h.roots, op.World.Meshes...)
	}
	for _, mesh := range h.roots {
		h.hold(mesh)
	}
	for _, mesh := range before {
		h.release(mesh)
	}
	ids := func(meshes []*draw.Mesh) { w.Array(len(meshes), func(i int) { w.Int(h.known[meshes[i]].id) }) }
	w.Key("worlds").Array(len(worlds), func(i int) {
		w.Object(func() {
			w.Key("matrix")
			r.span(func() {
				for _, v := range worlds[i].World.Camera.Matrix() {
					r.float(float32(v))
				}
			})
			w.Key("meshes")
			ids(worlds[i].World.Meshes)
		})
	})
	w.Key("goneMeshes").Ints(h.gone...)
	w.Key("freshMeshes").Array(len(h.fresh), func(i int) {
		mesh := h.fresh[i]
		w.Object(func() {
			w.Key("id").Int(h.known[mesh].id)
			w.Key("opaque").Int(len(mesh.Opaque))
			w.Key("parts")
			ids(mesh.Parts)
			w.Key("faces")
			r.span(func() {
				r.faces(mesh.Opaque)
				r.faces(mesh.Sheer)
			})
		})
	})
	h.fresh, h.gone = nil, nil
}

// faces writes four vertices a face: three floats, and the role, shade and fade
// of the fill and of the edge. Instancing would be smaller, but is many times
// slower without a GPU.
func (r *reply) faces(faces []draw.Face) {
	level := func(v float32) byte { return byte(v*255 + 0.5) }
	for i := range faces {
		face := &faces[i]
		edgeShade, edgeFade := face.EdgeLook()
		look := [8]byte{byte(face.Fill), level(face.Shade), level(face.Fade), 0, byte(face.Edge), level(edgeShade), level(edgeFade), 0}
		if face.Corners[2] == face.Corners[3] {
			look[3] = 1 // a triangle
		}
		for _, corner := range face.Corners {
			r.float(corner[0])
			r.float(corner[1])
			r.float(corner[2])
			r.bulk = append(r.bulk, look[:]...)
		}
	}
}
