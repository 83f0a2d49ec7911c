interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Osei
      has spent most of the last twenty-five years behind the locked gates of a prison.
      He has never been accused of anything, and nobody thinks it unjust. Why?\nChoices:
      0 = He earns his living there as one of the guards.; 1 = He is still waiting
      for his trial to begin.; 2 = He was convicted of another man''s crime.; 3 =
      None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the question states that Osei has never been accused of anything.
        Choice 1 fails, because the question does not mention a trial. Choice 2 fails,
        because the question does not mention a crime. If Osei has never been accused
        or convicted, the only possibility is that he is there by choice. The answer
        is 3"}}],"created":1798219853,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":74,"prompt_tokens":1388,"total_tokens":1462,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-W1Nrcz4QRjdejx2oHKac7xWIVXXccNLU","timings":{"cache_n":1294,"prompt_n":94,"prompt_ms":14553.071,"prompt_per_token_ms":154.81990425531916,"prompt_per_second":6.459117804070358,"predicted_n":74,"predicted_ms":19509.672,"predicted_per_token_ms":267.25578082191777,"predicted_per_second":3.741733843603317}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5af5985bce7229fe046c42156a16dedd46388948f63c4e219cf7b9d1a0019d3b
  repeat: 0
version: 1
