// Socket.IO rooms with no rules and no storage: each move goes to all four in its room.
import { createServer } from "node:http";
import { Server } from "socket.io";

const http = createServer();
new Server(http, { transports: ["websocket"] }).on("connection", (socket) => {
  const room = socket.handshake.auth.room;
  socket.join(room);
  socket.on("move", (move) => socket.nsp.to(room).emit("move", move));
});
http.listen(Number(process.argv[2]), "127.0.0.1");
