package puzzles

const parensCpp = `
#include <iostream>
#include <stack>
using namespace std;

bool solution(string s) {
  stack<char> st; @start
  for (char c : s) {
    if (c == '(') @open
      st.push(c); @push
    else if (!st.empty() && @size
             st.top() == '(') @top
      st.pop(); @pop
    else
      return false; @refuse
  }
  return st.empty(); @end
}

int main() {
  string s;
  cin >> s;
  cout << boolalpha << solution(s) << "\n";
}
`

const parensPython = `
def solution(s):
  st = [] @start
  for c in s:
    if c == "(": @open
      st.append(c) @push
    elif (len(st) > 0 and @size
          st[-1] == "("): @top
      st.pop() @pop
    else:
      return False @refuse
  return not st @end

print(str(solution(input())).lower())
`

const parensGo = goHead + `
func solution(s string) bool {
  var st []rune @start
  for _, c := range s {
    if c == '(' { @open
      st = append(st, c) @push
    } else if len(st) > 0 && @size
      st[len(st)-1] == '(' { @top
      st = st[:len(st)-1] @pop
    } else {
      return false @refuse
    }
  }
  return len(st) == 0 @end
}

func main() {
  var s string
  fmt.Fscan(bufio.NewReader(os.Stdin), &s)
  fmt.Println(solution(s))
}
`

const goHead = `
package main

import (
  "bufio"
  "fmt"
  "os"
)
`
