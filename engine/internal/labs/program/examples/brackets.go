package examples

// Brackets is a judge's function that matches brackets.
var Brackets = Example{
	Source: `bool solution(string s) {
    stack<char> open;
    for (char c : s) {
        if (c == '(') {
            open.push(c);
        } else if (open.top() == '(' && !open.empty()) {
            open.pop();
        } else {
            return false;
        }
    }
    return open.empty();
}
`,
	Input: `"(()))("
`,
}
