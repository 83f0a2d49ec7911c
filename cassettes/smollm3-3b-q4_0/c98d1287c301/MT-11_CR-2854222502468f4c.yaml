interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Lamp
      posts stand at equal gaps along a straight road. Walking steadily, Bram takes
      four minutes from the first post to the third. How long does he take from the
      first post to the sixth?\nChoices: 0 = Eight minutes.; 1 = Six minutes.; 2 =
      Twelve minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        distance between the first and third post is two gaps. The time taken for
        two gaps is four minutes. Therefore, the time taken for six gaps (from the
        first post to the sixth) is 4 minutes * 3 = 12 minutes. The answer is 2"}}],"created":1798211680,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":57,"prompt_tokens":1023,"total_tokens":1080,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-9zjzddslTTeqjhTApuNhqxzcW9i1khn0","timings":{"cache_n":946,"prompt_n":77,"prompt_ms":4787.087,"prompt_per_token_ms":62.16996103896104,"prompt_per_second":16.084938502266617,"predicted_n":57,"predicted_ms":9829.453,"predicted_per_token_ms":175.52594642857142,"predicted_per_second":5.697163412857257}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2854222502468f4c642785a88fb791609b07630ab444acaf72a444277df925c5
  repeat: 0
version: 1
