#!/bin/bash
# Has a real API server, on loopback, validate the manifests. Its programs come from PATH, or else
# from conda-forge through micromamba, into the folder given as the argument.
set -euo pipefail

tools=$1
manifests=server/deploy/kubernetes
etcd_url=http://127.0.0.1:23790
PATH=$PWD/$tools/bin:$PATH
if ! command -v kube-apiserver >/dev/null; then
    command -v micromamba >/dev/null || { echo "Needs kube-apiserver, kubectl and etcd, or micromamba." >&2 && exit 1; }
    echo "Installing kubernetes-server, kubernetes-client and etcd into $tools"
    micromamba create -q -y -p "$PWD/$tools" -c conda-forge kubernetes-server kubernetes-client etcd
fi

scratch=$(mktemp -d)
started=()
trap 'kill -KILL "${started[@]}"; wait 2>/dev/null; rm -rf "$scratch"' EXIT
token=$(openssl rand -hex 16)
echo "$token,test,test,system:masters" >"$scratch/tokens.csv"
openssl genrsa -out "$scratch/accounts.key" 2048 2>/dev/null

etcd --data-dir "$scratch/etcd" --listen-client-urls $etcd_url --advertise-client-urls $etcd_url \
    --listen-peer-urls http://127.0.0.1:23800 >"$scratch/etcd.log" 2>&1 &
started+=($!)
kube-apiserver --etcd-servers $etcd_url --bind-address 127.0.0.1 --advertise-address 127.0.0.1 \
    --endpoint-reconciler-type none --secure-port 26443 --cert-dir "$scratch" \
    --token-auth-file "$scratch/tokens.csv" --service-cluster-ip-range 192.0.2.0/24 \
    --service-account-key-file "$scratch/accounts.key" --service-account-issuer https://localhost \
    --service-account-signing-key-file "$scratch/accounts.key" >"$scratch/api.log" 2>&1 &
started+=($!)

kube() {
    kubectl --kubeconfig /dev/null --cache-dir "$scratch/cache" --server https://127.0.0.1:26443 \
        --certificate-authority "$scratch/apiserver.crt" --token "$token" --warnings-as-errors "$@"
}
for _ in $(seq 120); do
    kube get --raw /readyz >/dev/null 2>&1 && break
    sleep 1
done
kube version || { tail "$scratch/api.log" && exit 1; }

# The namespace must be real for its security profile to judge the rest.
kube apply -f $manifests/namespace.yaml
kube apply --dry-run=server --validate=strict -k $manifests

if refusal=$(kube kustomize $manifests | sed 's/allowPrivilegeEscalation: false/allowPrivilegeEscalation: true/' |
    kube apply --dry-run=server -f - 2>&1) || ! grep -q PodSecurity <<<"$refusal"; then
    echo "FAILED: the restricted profile let a looser pod pass: $refusal" >&2
    exit 1
fi
echo "ok: the manifests are valid, and a looser pod is refused"
