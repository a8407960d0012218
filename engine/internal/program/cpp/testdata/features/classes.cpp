#include <iostream>
#include <string>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

class Account {
public:
    Account(string owner, int balance = 0) : owner(owner) { this->balance = balance; }
    Account& deposit(int amount) {
        balance += amount;
        return *this;
    }
    bool withdraw(int amount);
    int getBalance() const { return balance; }
    const string& getOwner() const { return owner; }
    bool richerThan(const Account& other) const { return balance > other.balance; }
    friend void reset(Account& account);
    friend class Bank;

private:
    bool covers(int amount) const { return amount <= balance; }
    string owner;
    int balance;
};

bool Account::withdraw(int amount) {
    if (!covers(amount)) return false;
    balance -= amount;
    return true;
}

void reset(Account& account) { account.balance = 0; }

class Bank {
    vector<Account> accounts;
    mutable int audits = 0;

public:
    struct Report { int total, audits; };
    using Id = int;
    Id open(const Account& account) {
        accounts.push_back(account);
        return accounts.size() - 1;
    }
    Account* find(Id id) { return &accounts[id]; }
    Report audit() const;
};

Bank::Report Bank::audit() const {
    int total = 0;
    for (const Account& account : accounts) total += account.balance;
    return {total, ++audits};
}

int main() {
    Account ann("ann", 100), bob("bob");
    SHOW(bob.getBalance());
    SHOW(ann.getOwner());
    SHOW(ann.deposit(10).deposit(20).getBalance());
    SHOW(ann.withdraw(500));
    SHOW(ann.withdraw(30));
    SHOW(ann.richerThan(bob));
    SHOW(Account("temporary", 5).deposit(1).getBalance());
    Bank bank;
    Bank::Id id = bank.open(ann);
    bank.open({"cy", 7});
    reset(ann);
    SHOW(ann.getBalance());
    SHOW(bank.find(id)->getBalance());
    Bank::Report report = bank.audit();
    SHOW(report.total);
    SHOW(bank.audit().audits);
}
