FROM python:3.11-slim

COPY . /source
RUN pip install --no-cache-dir -c /source/constraints.txt "/source[postgres]" \
    && useradd --uid 10001 --no-create-home topbanana \
    && install -d -o topbanana -m 700 /data

USER topbanana
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=sqlite:////data/topbanana.db XDG_DATA_HOME=/data

ENTRYPOINT ["topbanana"]
CMD ["run"]
