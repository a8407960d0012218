// Written with few spaces. It writes through top(), front(), back() and at(), and returns values of other types.
#include <iostream>
#include <queue>
#include <stack>
#include <vector>
using namespace std;
struct Job{int id,left;};
typedef long long ll;
int n;
bool odd(int k){if(k==1)return 2;return!odd(k-1);}
static int half(int k){if(k<2)return 2.5;return half(k-1)*1.5;}
char letter(int k){return k?letter(k-1)+1:'a';}
ll sum(int k){int ll=k;return k?ll+sum(k-1):0;}
int fib(int k,vector<int>&memo){int&r=memo[k];if(r>=0)return r;return r=fib(k-1,memo)+fib(k-2,memo);}
pair<int,int>both(int k){if(!k)return{0,0};return{k,both(k-1).second+2};}
int main(){
  stack<int>s;queue<int>q;queue<Job>jobs;vector<int>v={1,2,3},memo={0,1,-1};
  for(int x:v)if(x==2)s.push(x);else++n;
  for(int x:v)q.push(x);
  do--n;while(n>1);
  s.top()+=5;
  s.top()=7;
  q.front()--;
  q.back()=55;
  jobs.push({1,4});
  jobs.front().left--;
  int&under=s.top();
  under*=2;
  s.push(1);
  under++;
  v.back()=9;
  v.at(1)=v.front();
  if(n>5)n=0;
  else if(int last=v[2])n=last;
  else n=-1;
  cout<<both(1).second<<odd(2)<<half(2)<<letter(1)<<sum(1)<<fib(2,memo)<<s.top()<<q.back()<<endl;
}
