// Package headers is the text of the standard library, in the dialect of C++ that package library describes.
// It is in constants and not in embedded files, as package embed would add package time to what readers download.
package headers

// All is the declarations, each before its uses.
const All = coreHeader +
	cHeader +
	timeHeader +
	mathHeader +
	utilityHeader +
	functionalHeader +
	memoryHeader +
	exceptionsHeader +
	iteratorHeader +
	numericHeader +
	algorithmHeader +
	sortHeader +
	vectorHeader +
	dequeHeader +
	listHeader +
	textHeader +
	stringHeader +
	orderedHeader +
	unorderedHeader +
	bitsetHeader +
	streamsHeader +
	randomHeader +
	chronoHeader +
	terminalHeader +
	secureHeader +
	patternHeader +
	regexHeader +
	judgeHeader

// Windows is the declarations that only a program for Windows gets, after All.
const Windows = windowsHeader + screenHeader + conioHeader + wideHeader
