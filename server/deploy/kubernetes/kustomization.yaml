# kubectl apply -k server/deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: puzzled
resources: [namespace.yaml, deployment.yaml, service.yaml, autoscaler.yaml, disruption-budget.yaml]
images:
  # Add a newName for the place where you have pushed the image.
  - name: puzzled
    newTag: 1.1.0
