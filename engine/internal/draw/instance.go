package draw

// Instance is a mesh in its place in a model. Many may share one mesh.
type Instance struct {
	Name     string
	Mesh     *Mesh
	At       [3]int32 // x, y and z, in thousandths
	Quarters int      // turns about the upright axis, from 0 to 3
}
