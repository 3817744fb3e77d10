def Demo_Dialect : Dialect {
  let name = "demo";
}
