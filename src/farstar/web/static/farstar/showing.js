// What every page of a table shows above its own content: the picture on show, and "Previously".
