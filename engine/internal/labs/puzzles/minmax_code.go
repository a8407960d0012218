package puzzles

const minMaxCpp = `
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  string s, temp;
  getline(cin, s);
  vector<long long> nums;
  for (char c : s + ' ') { @start
    if (c != ' ') { @test
      temp += c; @gather
    } else {
      nums.push_back(stoll(temp)); @keep
      temp.clear(); @clear
    }
  }
  sort(nums.begin(), nums.end()); @sort
  cout << nums.front() << ' ' @print
       << nums.back() << "\n";
}
`

const minMaxPython = `
s = input()
temp = ""
nums = []
for c in s + " ": @start
  if c != " ": @test
    temp += c @gather
  else:
    nums.append(int(temp)) @keep
    temp = "" @clear
nums.sort() @sort
print(nums[0], nums[-1]) @print
`

const minMaxGo = `
package main

import (
  "fmt"
  "io"
  "os"
  "slices"
  "strconv"
  "strings"
)

func main() {
  line, _ := io.ReadAll(os.Stdin)
  s := strings.TrimSpace(string(line))
  temp := ""
  var nums []int
  for _, c := range s + " " { @start
    if c != ' ' { @test
      temp += string(c) @gather
    } else {
      n, _ := strconv.Atoi(temp)
      nums = append(nums, n) @keep
      temp = "" @clear
    }
  }
  slices.Sort(nums) @sort
  fmt.Println(nums[0], nums[len(nums)-1]) @print
}
`
