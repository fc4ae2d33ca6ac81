//! The addresses at which other devices can reach this computer.

use std::net::{IpAddr, Ipv4Addr};

use anyhow::{Context, Result};

/// Its IPv4 addresses, with the likeliest to be the classroom's network first.
pub fn of_this_computer() -> Result<Vec<Ipv4Addr>> {
    let interfaces = if_addrs::get_if_addrs().context("can't list this computer's networks")?;
    let mut found = Vec::new();
    for interface in interfaces.iter().filter(|interface| !interface.is_loopback()) {
        if let IpAddr::V4(ip) = interface.ip() {
            // A point-to-point link is usually a VPN.
            found.push((!interface.is_oper_up(), interface.is_p2p(), rank(ip), ip));
        }
    }
    found.sort();
    Ok(found.into_iter().map(|(.., ip)| ip).collect())
}

/// Lower is likelier.
fn rank(ip: Ipv4Addr) -> u8 {
    match ip.octets() {
        // A computer gives itself one of these when no router answers.
        [169, 254, ..] => 4,
        // On its own networks for containers and virtual machines, a computer is number 1.
        [.., 1] => 3,
        [192, 168, ..] | [10, ..] => 0,
        _ if ip.is_private() => 1,
        _ => 2,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_from_a_router_comes_before_those_of_virtual_networks() {
        let likeliest_first = ["10.4.0.23", "172.20.3.9", "192.168.56.1", "169.254.7.7"];
        let ranks = likeliest_first.map(|ip| rank(ip.parse().unwrap()));
        assert!(ranks.is_sorted_by(|a, b| a < b), "{ranks:?}");
    }
}
