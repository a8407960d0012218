// The interpreter that the program lab is timed beside.
import JSCPP from "JSCPP";

window.runInJscpp = (source, input) => {
  let output = "";
  JSCPP.run(source, input, { stdio: { write: (text) => (output += text) } });
  return output;
};
