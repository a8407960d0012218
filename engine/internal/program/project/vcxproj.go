package project

import (
	"path"
	"strconv"
	"strings"
)

// spelledOut undoes XML's escapes, and drops the variables that stand for the project's own folder.
var spelledOut = strings.NewReplacer("&amp;", "&", "&apos;", "'", "$(ProjectDir)", "", "$(MSBuildThisFileDirectory)", "")

// compiledEntries lists the sources of a Visual Studio project, as it spells them. It leaves out one that is excluded
// from any configuration, since Visual Studio excludes a file only from the configuration in use.
// Package encoding/xml would be too much for readers to download.
func compiledEntries(project string) (entries []string) {
	for _, item := range strings.Split(withoutComments(project), "<ClCompile")[1:] {
		tag, content, _ := strings.Cut(item, ">")
		if strings.HasSuffix(tag, "/") {
			content = ""
		}
		content, _, _ = strings.Cut(content, "</ClCompile")
		if isExcluded(tag, content) {
			continue
		}
		for entry := range strings.SplitSeq(spelledOut.Replace(attribute(tag, "Include")), ";") {
			if entry = strings.TrimSpace(entry); entry != "" {
				entries = append(entries, unescaped(entry))
			}
		}
	}
	return entries
}

func withoutComments(xml string) string {
	var out strings.Builder
	for xml != "" {
		before, comment, _ := strings.Cut(xml, "<!--")
		out.WriteString(before)
		_, xml, _ = strings.Cut(comment, "-->")
	}
	return out.String()
}

func attribute(tag, name string) string {
	_, rest, _ := strings.Cut(tag, name+"=")
	if rest == "" {
		return ""
	}
	value, _, _ := strings.Cut(rest[1:], rest[:1])
	return value
}

func isExcluded(tag, content string) bool {
	for _, setting := range strings.Split(content, "<ExcludedFromBuild")[1:] {
		_, value, _ := strings.Cut(setting, ">")
		if strings.HasPrefix(strings.ToLower(strings.TrimSpace(value)), "true") {
			return true
		}
	}
	return strings.EqualFold(attribute(tag, "ExcludedFromBuild"), "true")
}

// unescaped undoes MSBuild's escapes, such as %28 for a bracket.
func unescaped(entry string) string {
	var out []byte
	for i := 0; i < len(entry); i++ {
		c := entry[i]
		if c == '%' && i+2 < len(entry) {
			if code, err := strconv.ParseUint(entry[i+1:i+3], 16, 7); err == nil {
				c = byte(code)
				i += 2
			}
		}
		out = append(out, c)
	}
	return string(out)
}

// matchesWildcard knows entries such as "src/*.cpp" and "src/**/*.cpp".
func matchesWildcard(pattern, key string) bool {
	folder, name := path.Split(pattern)
	above, isDeep := strings.CutSuffix(folder, "**/")
	start, end, _ := strings.Cut(name, "*")
	fileFolder, fileName := path.Split(key)
	isWithin := fileFolder == folder || isDeep && strings.HasPrefix(fileFolder, above)
	return isWithin && strings.HasPrefix(fileName, start) && strings.HasSuffix(fileName, end)
}
