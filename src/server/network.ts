import { type AddressInfo, isIP } from "node:net";
import { networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";

/** Bridges and tunnels of containers, virtual machines and VPNs, which a phone cannot reach. */
const VIRTUAL =
  /^(?:docker|br-|veth|virbr|vmnet|vbox|lxc|lxd|cni|podman|u?tun|tap|wg|zt|tailscale|bridge)|virtual|vmware/i;

/** Whether a host's name or address means this machine to whoever uses it. */
export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[(.*)\]$/, "$1");
  if (!isIP(address)) return /(?:^|\.)localhost\.?$/i.test(address);
  return ["loopback", "unspecified"].includes(ipaddr.process(address).range());
}

const urlOf = (address: string, port: number): string =>
  `http://${isIP(address) === 6 ? `[${address}]` : address}:${port}/`;

const isEveryInterface = (address: string): boolean => address === "0.0.0.0" || address === "::";

/** Where this machine opens a server that listens here. */
export const ownUrl = ({ address, port }: AddressInfo): string =>
  urlOf(isEveryInterface(address) ? "127.0.0.1" : address, port);

/** Where other devices can open it, the likeliest first. */
export function networkUrls(
  { address, port }: AddressInfo,
  interfaces = networkInterfaces(),
): string[] {
  if (!isEveryInterface(address)) return isLoopback(address) ? [] : [urlOf(address, port)];
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === "IPv4" && !internal)
        .map(({ address }) => ({
          url: urlOf(address, port),
          doubt:
            Number(VIRTUAL.test(name)) * 2 + Number(ipaddr.parse(address).range() === "linkLocal"),
        })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ url }) => url);
}
