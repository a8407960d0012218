#include <iostream>
#include <string>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

class Shape {
public:
    explicit Shape(int id) : id(id) {}
    virtual ~Shape() = default;
    virtual int area() const = 0;
    virtual string name() const { return "shape"; }
    string plain() const { return "base"; }
    string describe() const { return name() + " " + to_string(area()); }

protected:
    int id;
};

class Rectangle : public Shape {
    int width, height;

public:
    Rectangle(int width, int height) : Shape(7), width(width), height(height) {}
    int area() const override { return width * height; }
    string name() const { return "rectangle"; }
    string plain() const { return "derived"; }
    int getId() const { return id; }
};

class Square final : public Rectangle {
public:
    Square(int side) : Rectangle(side, side) {}
    string name() const override { return "square " + Rectangle::name(); }
};

struct Base {
    int value;
    Base(int value) : value(value) { cout << "Base() sees " << who() << '\n'; }
    virtual ~Base() { cout << "~Base() sees " << who() << '\n'; }
    virtual const char* who() const { return "Base"; }
};

struct Derived : Base {
    using Base::Base;
    ~Derived() { cout << "~Derived() sees " << who() << '\n'; }
    const char* who() const override { return "Derived"; }
};

struct Stack : vector<int> {
    int top() const { return back(); }
};

int main() {
    Rectangle rectangle(2, 3);
    Square square(4);
    vector<Shape*> shapes = {&rectangle, &square};
    SHOW(shapes[0]->describe());
    SHOW(shapes[1]->describe());
    Shape& shape = square;
    SHOW(shape.area());
    SHOW(shape.plain());
    SHOW(square.plain());
    SHOW(shape.Shape::name());
    SHOW(square.getId());
    Rectangle sliced = square;
    SHOW(sliced.name());
    SHOW(dynamic_cast<Square*>(shapes[0]) == nullptr);
    SHOW(dynamic_cast<Rectangle*>(shapes[1]) == &square);
    SHOW(static_cast<Rectangle*>(shapes[0])->plain());
    Base* base = new Derived(5);
    SHOW(base->who());
    SHOW(base->value);
    delete base;
    Stack stack;
    stack.push_back(8);
    SHOW(stack.top());
}
