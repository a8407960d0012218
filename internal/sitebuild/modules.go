package sitebuild

import (
	"encoding/base64"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/stepgrid/stepgrid/engine/private"
	"github.com/stepgrid/stepgrid/internal/shrink"
	"github.com/stepgrid/stepgrid/internal/shrink/deflate"
	"github.com/stepgrid/stepgrid/internal/site"
)

// forReaders is the build tag that leaves authors' tools out.
const forReaders = "lean"

// A plannedModule is one that the site is to have.
type plannedModule struct {
	stem    string
	program Program
	site.Module
}

// planModules lists the modules that figures run in, the smallest first: each subject's, the same
// with its authors' tools if it has any, and one for a page that mixes subjects, with all but those that stand alone.
func planModules(tags string) (planned []plannedModule) {
	mixing, otherLabs := mixingSubjects()
	all := plannedModule{
		stem:    "engine-all",
		program: Program{Package: "./wasm", Tags: forReaders + "," + tags, Replaced: onlySubjects(mixing, otherLabs...), Plain: Engine},
	}
	for _, subject := range private.Subjects() {
		alone := plannedModule{
			stem: "engine-" + subject.Name,
			program: Program{
				Package:  "./wasm",
				Tags:     forReaders,
				Replaced: onlySubjects([]private.Subject{subject}),
				Plain:    Engine,
			},
			Module: site.Module{Labs: subject.Labs, Tools: !subject.HasTools},
		}
		planned = append(planned, alone)
		if subject.HasTools {
			withTools := alone
			withTools.stem += "-tools"
			withTools.program.Tags = ""
			withTools.Tools = true
			planned = append(planned, withTools)
		}
		if !subject.StandsAlone {
			all.Labs = append(all.Labs, subject.Labs...)
		}
	}
	return append(planned, all)
}

// modules adds every wasm program. It returns the manifest of the figures' modules, and the exporter's name.
func (b *builder) modules(files Files, tags string) (manifest []site.Module, exporter string) {
	// The exporter waits for the page in the middle of its work, so none of it can be plain.
	planned := append(planModules(tags), plannedModule{stem: "exporter", program: Program{Package: "./wasm/export", Tags: tags}})
	packed := make([][]byte, len(planned))
	compile := func(i int) error {
		wasm, err := planned[i].program.Compile(b.root)
		if err != nil {
			return err
		}
		split, err := shrink.Split(wasm)
		packed[i] = deflate.Gzip(split)
		return err
	}
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i := len(planned) - 1; i >= 0; i-- { // the longest jobs first
		group.Go(func() error { return compile(i) })
	}
	if err := group.Wait(); err != nil {
		b.fail(err)
		return nil, ""
	}
	for i, p := range planned {
		p.File = hashedName(p.stem, packed[i])
		files[p.File+".wasm.gz"] = packed[i]
		files[p.File+".js"] = site.ExportingScript(base64.StdEncoding.EncodeToString(packed[i]))
		manifest = append(manifest, p.Module)
	}
	last := len(manifest) - 1
	return manifest[:last], manifest[last].File
}
