FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/stead && /opt/stead/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM python:3.11-slim
RUN useradd --system --uid 999 stead && install -d -o stead -m 700 /data
COPY --from=build /opt/stead /opt/stead
ENV PATH=/opt/stead/bin:$PATH STEAD_DATA_DIR=/data
USER 999
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["stead"]
CMD ["serve", "--host", "0.0.0.0"]
