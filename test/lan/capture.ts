/** Reads a capture as a listener would. A page masks what it sends, so a search of the raw bytes would miss that. */
const FILE_HEADER = 24;
const RECORD_HEADER = 16;
const ETHERNET_HEADER = 14;

/** The bytes of each direction of each TCP connection over IPv4, from a pcap file. */
export function streamsIn(pcap) {
  const streams = new Map();
  for (let at = FILE_HEADER; at + RECORD_HEADER <= pcap.length;) {
    const start = at + RECORD_HEADER;
    at = start + pcap.readUInt32LE(at + 8);
    if (at > pcap.length) break;
    const ip = pcap.subarray(start + ETHERNET_HEADER, at);
    if (pcap.readUInt16BE(start + 12) !== 0x0800 || ip[9] !== 6) continue;
    const tcp = ip.subarray((ip[0] & 15) * 4);
    const data = tcp.subarray((tcp[12] >> 4) * 4);
    const ports = tcp.readUInt32BE(0);
    // By sequence number, so that a segment which was sent again counts once.
    if (data.length > 0) streams.set(ports, (streams.get(ports) ?? new Map()).set(tcp.readUInt32BE(4), data));
  }
  return [...streams.values()].map((segments) => Buffer.concat([...segments.values()]));
}

/** Unmasked. None if the stream is no WebSocket. */
export function webSocketMessages(stream) {
  const messages = [];
  const headerEnd = stream.indexOf('\r\n\r\n') + 4;
  if (!/upgrade: websocket/i.test(stream.toString('latin1', 0, headerEnd))) return messages;
  for (let at = headerEnd; at + 2 <= stream.length;) {
    const isMasked = stream[at + 1] >= 128;
    let length = stream[at + 1] & 127;
    at += 2;
    if (length === 126) [length, at] = [stream.readUInt16BE(at), at + 2];
    else if (length === 127) [length, at] = [Number(stream.readBigUInt64BE(at)), at + 8];
    const mask = isMasked ? stream.subarray(at, (at += 4)) : [0, 0, 0, 0];
    messages.push(stream.subarray(at, (at += length)).map((byte, index) => byte ^ mask[index % 4]));
  }
  return messages;
}
