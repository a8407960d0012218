package sitebuild

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// constants replace the names that web/env.d.ts declares.
type constants map[string]any

var oldestBrowsers = []api.Engine{
	{Name: api.EngineChrome, Version: "105"},
	{Name: api.EngineFirefox, Version: "113"},
	{Name: api.EngineSafari, Version: "16.4"},
}

// bundle makes a classic script or a style sheet from a file in web.
func (b *builder) bundle(entry string, values constants) []byte {
	if b.err != nil {
		return nil
	}
	defines := map[string]string{}
	for name, value := range values {
		literal, _ := json.Marshal(value) // texts, and records of them, always marshal
		defines[name] = string(literal)
	}
	result := api.Build(api.BuildOptions{
		AbsWorkingDir:     b.root,
		EntryPoints:       []string{"web/" + entry},
		Define:            defines,
		Bundle:            true,
		Format:            api.FormatIIFE,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		Engines:           oldestBrowsers,
		Plugins:           []api.Plugin{b.goRuntime()},
	})
	if len(result.Errors) > 0 {
		b.fail(errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), "")))
		return nil
	}
	return result.OutputFiles[0].Contents
}

func (b *builder) styleSheet(entry string) string { return string(b.bundle(entry, nil)) }

// goRuntime provides the module "go:runtime": the toolchain's own wasm_exec.js,
// made to install itself in an object of our choosing instead of the global one.
func (b *builder) goRuntime() api.Plugin {
	return api.Plugin{Name: "go-runtime", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "^go:runtime$"}, func(api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: "runtime", Namespace: "go"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "go"}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
			source := "export function installGo(globalThis) {\n" +
				"const fs = { writeSync: (fd, bytes) => globalThis.fs.writeSync(fd, bytes) };\n" +
				b.read(b.goRoot, "lib/wasm/wasm_exec.js") + "\n}"
			return api.OnLoadResult{Contents: &source}, b.err
		})
	}}
}
