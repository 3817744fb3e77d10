def Vector_TransferRead_Extra : Extends<"transfer_read", [Inits<"none">]>;
def Vector_TransferWrite_Extra : Extends<"transfer_write", [Inits<"base">]>;
