# show: account record
class Account:
    def __init__(self):
        self.balance = 0
        self.payments = 0
account = Account()
for amount in 5, 7:
    account.balance += amount
    account.payments += 1
