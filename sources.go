// Package stepgrid carries the sources of the site, for a command from "go install",
// which runs no build step. It exports nothing: the Go API is the package engine.
package stepgrid

import (
	"embed"
	"io/fs"
	"os"
	"sync"

	"github.com/stepgrid/stepgrid/internal/firstuse"
	"github.com/stepgrid/stepgrid/internal/site"
)

// Only a package at the top of the module can embed its folders. The odd patterns leave out names that end in "_test.go".
// "go test ./internal/firstuse -update" writes this list.
//
//go:embed go.mod go.sum LICENSE internal/sitebuild/go-license.txt engine/internal/export/raster/fonts/LICENSE.txt
//go:embed web/*.ts web/tsconfig.json web/embed web/figure web/loader web/offline web/playground web/posts web/publish web/worker
//go:embed engine/*[^s]t.go engine/*[^t].go
//go:embed engine/internal/base/jsonout/*[^t].go
//go:embed engine/internal/base/keyframes/*[^t].go
//go:embed engine/internal/base/random/*[^t].go
//go:embed engine/internal/base/spelling/*[^t].go
//go:embed engine/internal/base/text/*[^s]t.go engine/internal/base/text/*[^t].go
//go:embed engine/internal/base/words/*[^t].go
//go:embed engine/internal/cut/*[^s]t.go engine/internal/cut/*[^t].go
//go:embed engine/internal/draw/*[^e]st.go engine/internal/draw/*[^s]t.go engine/internal/draw/*[^t].go
//go:embed engine/internal/export/*[^s]t.go engine/internal/export/*[^t].go
//go:embed engine/internal/export/gifstream/*[^t].go
//go:embed engine/internal/export/gltf/*[^t].go
//go:embed engine/internal/export/layout/*[^s]t.go engine/internal/export/layout/*[^t].go
//go:embed engine/internal/export/link/*[^t].go
//go:embed engine/internal/export/pngstream/*[^t].go
//go:embed engine/internal/export/poster/*[^t].go
//go:embed engine/internal/export/raster/*[^s]t.go engine/internal/export/raster/*[^t].go engine/internal/export/raster/fonts/mono-bold.ttf engine/internal/export/raster/fonts/mono.ttf engine/internal/export/raster/fonts/sans-bold.otf engine/internal/export/raster/fonts/sans.otf
//go:embed engine/internal/export/svg/*[^s]t.go engine/internal/export/svg/*[^t].go
//go:embed engine/internal/lab/*[^s]t.go engine/internal/lab/*[^t].go
//go:embed engine/internal/labs/*[^t].go
//go:embed engine/internal/labs/house/*[^e]st.go engine/internal/labs/house/*[^s]t.go engine/internal/labs/house/*[^t].go
//go:embed engine/internal/labs/house/rules/*[^s]t.go engine/internal/labs/house/rules/*[^t].go
//go:embed engine/internal/labs/maze/*[^s]t.go engine/internal/labs/maze/*[^t].go
//go:embed engine/internal/labs/maze/rules/*[^s]t.go engine/internal/labs/maze/rules/*[^t].go engine/internal/labs/maze/rules/contest.go
//go:embed engine/internal/labs/program/*[^s]t.go engine/internal/labs/program/*[^t].go
//go:embed engine/internal/labs/program/examples/*[^e]st.go engine/internal/labs/program/examples/*[^s]t.go engine/internal/labs/program/examples/*[^t].go
//go:embed engine/internal/labs/puzzles/*[^t].go
//go:embed engine/internal/labs/puzzles/rules/*[^e]st.go engine/internal/labs/puzzles/rules/*[^s]t.go engine/internal/labs/puzzles/rules/*[^t].go
//go:embed engine/internal/labs/puzzles/rules/machine/*[^t].go
//go:embed engine/internal/labs/tetris/*[^s]t.go engine/internal/labs/tetris/*[^t].go
//go:embed engine/internal/labs/tetris/bricks/*[^t].go
//go:embed engine/internal/labs/tetris/rules/*[^s]t.go engine/internal/labs/tetris/rules/*[^t].go
//go:embed engine/internal/labs/tetris/rules/fumen/*[^t].go
//go:embed engine/internal/labs/tetris/rules/srs/*[^s]t.go engine/internal/labs/tetris/rules/srs/*[^t].go
//go:embed engine/internal/labs/tetris/rules/table/*[^s]t.go engine/internal/labs/tetris/rules/table/*[^t].go
//go:embed engine/internal/labs/tetris/shapeinput/*[^s]t.go engine/internal/labs/tetris/shapeinput/*[^t].go
//go:embed engine/internal/labs/tetris/shapes/*[^s]t.go engine/internal/labs/tetris/shapes/*[^t].go
//go:embed engine/internal/labs/trace/*[^s]t.go engine/internal/labs/trace/*[^t].go
//go:embed engine/internal/labs/trace/gallery/*[^t].go
//go:embed engine/internal/labs/trace/helpers/*[^t].go engine/internal/labs/trace/helpers/stepgrid.h engine/internal/labs/trace/helpers/stepgrid.py
//go:embed engine/internal/labs/trace/instrument/*[^s]t.go engine/internal/labs/trace/instrument/*[^t].go
//go:embed engine/internal/labs/trace/printed/*[^t].go
//go:embed engine/internal/labs/trace/rules/*[^s]t.go engine/internal/labs/trace/rules/*[^t].go
//go:embed engine/internal/player/*[^s]t.go engine/internal/player/*[^t].go
//go:embed engine/internal/program/autodraw/*[^s]t.go engine/internal/program/autodraw/*[^t].go
//go:embed engine/internal/program/console/*[^s]t.go engine/internal/program/console/*[^t].go
//go:embed engine/internal/program/console/paint/*[^s]t.go engine/internal/program/console/paint/*[^t].go
//go:embed engine/internal/program/cpp/*[^s]t.go engine/internal/program/cpp/*[^t].go
//go:embed engine/internal/program/cpp/check/*[^s]t.go engine/internal/program/cpp/check/*[^t].go
//go:embed engine/internal/program/cpp/compile/*[^t].go
//go:embed engine/internal/program/cpp/library/*[^t].go
//go:embed engine/internal/program/cpp/library/headers/*[^e]st.go engine/internal/program/cpp/library/headers/*[^s]t.go engine/internal/program/cpp/library/headers/*[^t].go
//go:embed engine/internal/program/cpp/numbers/*[^s]t.go engine/internal/program/cpp/numbers/*[^t].go
//go:embed engine/internal/program/cpp/preprocess/*[^s]t.go engine/internal/program/cpp/preprocess/*[^t].go
//go:embed engine/internal/program/cpp/token/*[^t].go
//go:embed engine/internal/program/cpp/tree/*[^s]t.go engine/internal/program/cpp/tree/*[^t].go
//go:embed engine/internal/program/cpp/vm/*[^s]t.go engine/internal/program/cpp/vm/*[^t].go
//go:embed engine/internal/program/cpp/watch/*[^s]t.go engine/internal/program/cpp/watch/*[^t].go
//go:embed engine/internal/program/diagram/*[^s]t.go engine/internal/program/diagram/*[^t].go
//go:embed engine/internal/program/inspect/*[^s]t.go engine/internal/program/inspect/*[^t].go
//go:embed engine/internal/program/narrate/*[^t].go
//go:embed engine/internal/program/network/*[^t].go
//go:embed engine/internal/program/pasted/*[^t].go
//go:embed engine/internal/program/project/*[^s]t.go engine/internal/program/project/*[^t].go
//go:embed engine/internal/program/survey/*[^t].go
//go:embed engine/internal/program/views/*[^s]t.go engine/internal/program/views/*[^t].go
//go:embed engine/private/*[^s]t.go engine/private/*[^t].go
//go:embed engine/wire/*[^e]st.go engine/wire/*[^t].go
//go:embed internal/export/*[^s]t.go
//go:embed wasm/*[^t].go
//go:embed wasm/export/*[^t].go
var sources embed.FS

func init() {
	site.OnFirstUse = sync.OnceValues(func() (fs.FS, error) { return firstuse.Site(sources, os.Stderr) })
}
