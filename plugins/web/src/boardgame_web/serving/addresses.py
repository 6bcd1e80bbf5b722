"""Where the server listens, the names that it answers to, and the link that friends get."""

import os
import socket
from errno import EADDRINUSE
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

import ifaddr
from attrs import frozen
from starlette.requests import HTTPConnection

from boardgame import InputError

_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


@frozen
class Address:
    host: str  # as given with --host
    bound: str  # the IP address that it stands for
    port: int
    public: str | None = None  # a proxy's origin

    @property
    def is_private(self) -> bool:
        """Whether only this machine can connect."""
        return ip_address(self.bound).is_loopback

    def own(self) -> str:
        """Return the URL to open on this machine."""
        bound = ip_address(self.bound)
        if bound.is_unspecified:
            return self._origin("127.0.0.1" if bound.version == 4 else "::1")
        return self._origin(self.bound)

    def for_friends(self) -> list[str]:
        """Return the URLs that others can open, with the likeliest first."""
        if self.public:
            return [self.public]
        if ip_address(self.bound).is_unspecified:
            return list(map(self._origin, network_addresses()))
        return [] if self.is_private else [self.own()]

    def to_share(self, host: str) -> str:
        """Return the origin of a table's link, for a visitor who sent this Host header."""
        others = self.for_friends() if self.public or _is_loopback(_name_in(host)) else []
        return others[0] if others else f"http://{host}"

    def answers_to(self, host: str) -> bool:
        """Return whether a Host header names this server. This stops DNS rebinding."""
        name = _name_in(host)
        if _is_loopback(name) or name == self.host.lower():
            return True
        if self.public and name == urlsplit(self.public).hostname:
            return True
        if self.is_private:
            return False
        machine = socket.gethostname().lower()
        return bool(_ip(name)) or name in (machine, machine.partition(".")[0] + ".local")

    def trusts(self, origin: str, host: str) -> bool:
        """Return whether an Origin header is that of this server's own pages."""
        return origin.lower() in (f"http://{host.lower()}", self.public)

    def network_of(self, request: HTTPConnection) -> str:
        """Return the visitor's address as the limits count it, or "" if it has no such limits.

        This computer has none, and nor has a proxy that does not say whom it speaks for.
        """
        ip = _unmapped(request.client.host if request.client else "")
        if self.public and ip and not ip.is_global:
            forwarded = ",".join(request.headers.getlist("x-forwarded-for"))
            ip = _unmapped(forwarded.rpartition(",")[2].strip())  # the visitor wrote any others
        if ip is None or str(ip) in ("127.0.0.1", "::1"):
            return ""
        return str(ip if ip.version == 4 else IPv6Network((int(ip), 64), strict=False))

    def _origin(self, ip: str) -> str:
        return f"http://[{ip}]:{self.port}" if ":" in ip else f"http://{ip}:{self.port}"


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        made = socket.create_server((host, port), family=family, backlog=1024, dualstack_ipv6=both)
        # asyncio turns Nagle's 40 ms delay off only on a socket that names its protocol.
        return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, made.detach())
    except (OSError, ValueError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == EADDRINUSE:
            raise InputError(
                "Port {port} is in use. Stop what uses it, or choose another with --port.",
                port=port,
            ) from None
        raise InputError(
            'The server cannot listen on "{host}", port {port}: {cause}. Give --host an address '
            "of this machine, or 0.0.0.0 for all of them, and --port a number over 1023.",
            host=host,
            port=port,
            cause=os.strerror(number) if number and number > 0 else str(error),
        ) from None


def public_origin(url: str) -> str:
    """Return the value of --url as a browser writes it in an Origin header."""
    try:
        parts = urlsplit(url.strip().lower())
        is_bare = not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
        if parts.scheme in _DEFAULT_PORTS and parts.hostname and parts.port != 0 and is_bare:
            place = parts.netloc.encode("idna").decode()
            return f"{parts.scheme}://{place.removesuffix(_DEFAULT_PORTS[parts.scheme])}"
    except ValueError:
        pass
    raise InputError("--url takes an address with no path, such as https://games.example.org.")


def network_addresses() -> list[str]:
    """Return this machine's IPv4 addresses, with those of home networks first."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    usable = [
        ip
        for ip in found
        if isinstance(ip, str) and not (ip_address(ip).is_loopback or ip_address(ip).is_link_local)
    ]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))


def _name_in(host: str) -> str:
    try:
        parts = urlsplit(f"//{host}")
        is_plain = parts.netloc == host and parts.username is None and parts.port != 0
    except ValueError:
        return "?"
    return parts.hostname if is_plain and parts.hostname else "?"


def _unmapped(text: str) -> IPv4Address | IPv6Address | None:
    """Read an IP address. A socket for both versions puts a prefix before those of version 4."""
    return _ip(text.removeprefix("::ffff:"))


def _ip(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def _is_loopback(name: str) -> bool:
    ip = _ip(name)
    return ip.is_loopback or ip.is_unspecified if ip else name == "localhost"
