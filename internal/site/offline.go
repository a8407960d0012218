package site

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

// OfflineStem starts the name of the script that carries the offline page.
const OfflineStem = "offline"

const exportHead = "document.currentScript.stepgrid="

// ExportingScript is a classic script that hands a value to the page: it loads where fetch cannot.
func ExportingScript(value any) []byte {
	script := bytes.NewBufferString(exportHead)
	encoder := json.NewEncoder(script)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // texts, and records of them, always marshal
	return script.Bytes()
}

// OfflinePage is the page that holds a figure of one lab in one file, with holes for the scene.
// web/publish/exporter.ts puts the same together in a browser.
func OfflinePage(site fs.FS, lab string) (string, error) {
	page, pageErr := offlineTemplate(site)
	module, moduleErr := moduleForEditing(site, lab)
	packed, packedErr := fs.ReadFile(site, module.File+".wasm.gz")
	if err := errors.Join(pageErr, moduleErr, packedErr); err != nil {
		return "", fmt.Errorf(`the site in this command is not whole; run "make build" again: %w`, err)
	}
	return strings.Replace(page, "stepgrid:engine", base64.StdEncoding.EncodeToString(packed), 1), nil
}

func offlineTemplate(site fs.FS) (page string, err error) {
	names, _ := fs.Glob(site, OfflineStem+"-*.js") // the pattern is good
	if len(names) != 1 {
		return "", errors.New("it has no offline page")
	}
	script, err := fs.ReadFile(site, names[0])
	if err != nil {
		return "", err
	}
	err = json.Unmarshal(bytes.TrimPrefix(script, []byte(exportHead)), &page)
	return page, err
}
