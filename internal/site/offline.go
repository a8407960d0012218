package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
)

// OfflineStem starts the name of the script that carries the offline page.
const OfflineStem = "offline"

const carrierHead = "document.currentScript.stepgrid="

// Carrier is a classic script that hands a text to the page: it loads where fetch cannot.
func Carrier(text string) []byte {
	script := bytes.NewBufferString(carrierHead)
	encoder := json.NewEncoder(script)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always marshals
	return script.Bytes()
}

// OfflinePage is the page that holds a whole figure in one file, with holes for the scene.
func OfflinePage(site fs.FS) (page string, err error) {
	names, _ := fs.Glob(site, OfflineStem+"-*.js") // the pattern is good
	if len(names) != 1 {
		return "", errors.New(`the site in this command has no offline page; run "make build" again`)
	}
	script, err := fs.ReadFile(site, names[0])
	if err == nil {
		err = json.Unmarshal(bytes.TrimPrefix(script, []byte(carrierHead)), &page)
	}
	return page, err
}
