interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Deciding
      that the church stands too near the station, Greta lifts it single-handed and
      sets it next to the school. Her strength is quite ordinary. What is going on?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nGreta
        is a giant who has moved the church to a safer distance from the station,
        using her ordinary strength to lift it."}}],"created":1798612846,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":121,"total_tokens":148,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-XdN9nOfiurrdAbHiSshEChNUCuAIbyfq","timings":{"cache_n":74,"prompt_n":47,"prompt_ms":3973.846,"prompt_per_token_ms":84.54991489361701,"prompt_per_second":11.827333016931204,"predicted_n":27,"predicted_ms":4521.495,"predicted_per_token_ms":173.90365384615384,"predicted_per_second":5.750310461473473}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d6c904947ea541a4dc32a230c2ab12e0b039cc47105e40a26f18174ce15d1cba
  latency: 8.51
  list_price: null
  repeat: 0
version: 1
