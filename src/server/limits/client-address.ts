import ipaddr from 'ipaddr.js';

/** Matches `192.0.2.1` and `::ffff:192.0.2.1`, with or without a port. */
const IPV4 = /^(?:::ffff:)?([\d.]{7,15})(?::\d+)?$/;

/** An IPv6 customer has a whole /64, so that is one client. A proxy may add a port, or pass on any text at all. */
export function getClientKey(address = ''): string {
  const ipv4 = IPV4.exec(address)?.[1];
  if (ipv4) return ipv4;
  const host = /^\[(.*)\](?::\d+)?$/.exec(address)?.[1] ?? address;
  if (!ipaddr.isValid(host)) return 'unknown';
  const parsed = ipaddr.process(host);
  if (parsed instanceof ipaddr.IPv4) return parsed.toString();
  const network = parsed.parts.slice(0, 4);
  return network.map((part) => part.toString(16)).join(':');
}
